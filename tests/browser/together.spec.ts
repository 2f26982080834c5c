import { fileURLToPath } from 'node:url';
import { catchMail } from '../support/mail';
import {
  expect,
  expectAccessible,
  findViolations,
  hydrated,
  open,
  phone,
  signUp,
  test as base,
  toast,
} from './fixtures';
import { button, memories, next, photoFile, postMemory, publishMemorial } from './memorial-steps';
import { countKeptFiles, reopen } from './rules/steps';

const fakeDevices = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
const smallPhone = { ...phone, viewport: { width: 390, height: 780 } };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  smtp: async ({}, provide) => {
    const smtp = await catchMail();
    await provide(smtp);
    await smtp.stop();
  },
  settings: ({ smtp }, provide) => provide({ SMTP_URL: smtp.url, FFMPEG_PATH: 'off' }),
  launchOptions: ({ launchOptions }, provide) =>
    provide({ ...launchOptions, args: [...launchOptions.args, ...fakeDevices] }),
});

async function mailTo(smtp, to, subject) {
  const find = () => smtp.received.find((mail) => mail.to === to && mail.subject.includes(subject));
  await expect.poll(find).toBeDefined();
  return find();
}

async function familyLinkOf(owner, path) {
  const response = await owner.request.post(`${path}/send`, {
    form: { intent: 'link' },
    headers: { accept: 'application/json' },
  });
  return (await response.json()).link;
}

/** Like Safari's, it opens only during a tap. */
function imitateShareSheet() {
  navigator.share = async (data) => {
    if (!window.event) throw new DOMException('', 'NotAllowedError');
    window.shared = data;
  };
}

test('three people with no account go from the landing page to a voice memory with a reply', async ({
  newPerson,
  smtp,
  site,
}) => {
  const [june, grandpa, theo] = [await newPerson(smallPhone), await newPerson(smallPhone), await newPerson()];
  await june.addInitScript(imitateShareSheet);
  await open(june, '/');
  await june.getByRole('link', { name: 'Start Your Tribute' }).click();
  await expect(june.getByRole('heading', { level: 1 })).toHaveText('Begin when you are ready');
  await hydrated(june);
  await button(june, 'Continue without an account').click();
  await june.getByLabel('Pet Name*').fill('Max');
  await next(june);
  await june.getByLabel('Choose photos').setInputFiles(await photoFile('max.jpg'));
  await expect(june.getByText('1 photo added')).toBeVisible();
  await next(june, 3);
  await june.getByLabel('Your first name').fill('June');
  const linkIsReady = june.waitForResponse('**/send');
  await button(june, 'Publish Memorial').click();

  await linkIsReady;
  const sheet = june.getByRole('region', { name: 'Max’s page is ready' });
  const name = await june.getByRole('heading', { level: 1 }).boundingBox();
  expect(name.y + name.height).toBeLessThan((await sheet.boundingBox()).y);
  await expectAccessible(june);
  await button(june, 'Send to family').tap();
  const { text, url: familyLink } = await june.evaluate(() => window.shared);
  expect(text).toBe('I made a page in memory of Max. Would you add a photo or a story?');
  await sheet.getByText('Email me a recovery link').click();
  await sheet.getByLabel('Your email address').fill('june@example.com');
  await button(june, 'Send the link').click();
  const confirmation = await mailTo(smtp, 'june@example.com', 'Confirm');
  await button(june, 'Done').click();
  expect((await june.request.post(confirmation.link)).url()).toBe(`${site.url}/dashboard`);
  expect((await mailTo(smtp, 'june@example.com', 'recovery link')).link).toContain('/recover/');

  await open(grandpa, familyLink);
  await expect(grandpa.getByRole('heading', { name: 'June asked for your memories' })).toBeInViewport();
  await button(grandpa, 'Voice').tap();
  await expect(button(grandpa, 'Start recording')).toBeInViewport();
  await button(grandpa, 'Start recording').click();
  await expect(grandpa.getByRole('timer')).toContainText('0:01');
  await button(grandpa, 'Stop recording').click();
  await expect(button(grandpa, 'Play: Your voice')).toBeVisible();
  await grandpa.getByLabel('Your name').fill('Grandpa');
  await expectAccessible(grandpa);
  await button(grandpa, 'Share memory').click();
  await grandpa.getByRole('link', { name: 'Email me about replies' }).click();
  await grandpa.getByText('Tell me when there is more').click();
  await grandpa.getByLabel('Your email address').fill('grandpa@example.com');
  await button(grandpa, 'Email me').click();
  await open(grandpa, (await mailTo(smtp, 'grandpa@example.com', 'confirm')).link);
  await button(grandpa, 'Yes, tell me').click();
  await expect(grandpa.getByRole('heading', { level: 1 })).toHaveText(
    'We will tell you when there is more of Max',
  );

  await open(theo, familyLink);
  await button(theo, 'Play: Recording from Grandpa').click();
  await expect.poll(() => theo.locator('audio').evaluate((audio) => audio.played.length)).toBe(1);
  await button(june, 'Heart').click();
  await button(june, 'Reply').click();
  await june.getByLabel('Your reply').fill('I had forgotten that. Thank you, Dad.');
  await expectAccessible(june);
  await button(june, 'Send reply').click();
  await expect(memories(theo)).toContainText([/Grandpa.*June.*I had forgotten that.*Loved by the family/]);
  await button(theo, 'Reply').click();
  await theo.getByLabel('Your reply').fill('The ducks won.');
  await memories(theo).getByLabel('Your name').fill('Theo');
  await button(theo, 'Send reply').click();
  await expect(theo.locator('#write').getByLabel('Your name')).toHaveValue('Theo');

  const told = await mailTo(smtp, 'grandpa@example.com', 'June replied');
  await open(grandpa, told.link);
  await expect(grandpa.getByText('I had forgotten that.')).toBeInViewport();
  await june.getByText('Thank everyone').click();
  await button(june, 'Send my thanks').click();
  await expect(june.locator('#thank').getByRole('status')).toBeFocused();
  await expect(theo.getByRole('figure', { name: 'A note of thanks' })).toContainText('from June');
  const thanks = await mailTo(smtp, 'grandpa@example.com', 'Thank you');

  // Each theme's own colors are held to the same contrast by the palettes' test.
  const inbox = await grandpa.context().newPage();
  await inbox.setContent(thanks.html);
  for (const colorScheme of ['light', 'dark']) {
    await inbox.emulateMedia({ colorScheme });
    expect((await findViolations(inbox)).filter((found) => found.startsWith('color-contrast'))).toEqual([]);
  }
  await inbox.getByRole('link', { name: 'Stop these emails' }).click();
  await button(inbox, 'Stop these emails').click();
  await expect(inbox.getByRole('heading', { level: 1 })).toHaveText('These emails have stopped');
});

test('without a share sheet the changed message goes four other ways, and the ask fits under a tall photo', async ({
  page: owner,
  newPerson,
}) => {
  await signUp(owner);
  const petName = 'Sir Maximilian of Dogsworth';
  const path = await publishMemorial(owner, { petName, birthDate: '2010-05-03', passingDate: '2024-01-05' });
  await owner.request.post(`${path}/upload`, {
    multipart: { photos: await photoFile('tall.jpg', { width: 300, height: 700 }) },
  });
  await open(owner, path);
  await button(owner, 'Send to family').click();
  await owner.getByLabel('Your message').fill('Come & remember him');
  await owner.evaluate(() => scrollTo({ top: 500, behavior: 'instant' }));
  await owner.goBack();
  await expect(owner.getByLabel('Your message')).toBeHidden();
  // A browser restores an entry's place a few frames later.
  for (let frame = 0; frame < 10; frame++) await owner.evaluate(() => new Promise(requestAnimationFrame));
  expect(await owner.evaluate(() => scrollY), 'closing the sheet leaves her where she was').toBe(500);
  await button(owner, 'Send to family').click();
  await owner.getByLabel('Your first name').fill('Ann');
  await button(owner, 'Send to family').click();

  const ways = owner.getByRole('group', { name: 'Ways to send it' });
  await expect(button(ways, 'Copy')).toBeVisible();
  const link = await familyLinkOf(owner, path);
  const targets = await ways
    .getByRole('link')
    .evaluateAll((links) => links.map(({ href }) => decodeURIComponent(href)));
  expect(targets).toEqual([
    `https://wa.me/?text=Come & remember him\n${link}`,
    `sms:?&body=Come & remember him\n${link}`,
    `mailto:?subject=In loving memory of ${petName}&body=Come & remember him\r\n${link}`,
  ]);

  const aunt = await newPerson(smallPhone);
  await open(aunt, link);
  await expect(aunt.getByRole('heading', { name: 'Ann asked for your memories' })).toBeVisible();
  for (const way of ['Write', 'Photos', 'Voice', 'Video'])
    await expect(button(aunt, way)).toBeInViewport({ ratio: 1 });
  const picker = aunt.waitForEvent('filechooser');
  await button(aunt, 'Photos').tap();
  await (await picker).setFiles(await photoFile('lake.jpg'));
  await expect(aunt.getByText('lake.jpg')).toBeInViewport();
  await aunt.getByLabel('Your name').fill('Jo');
  await button(aunt, 'Share memory').click();
  await button(aunt, 'Add to the album').click();
  await expect(toast(aunt, 'Added to the album')).toBeVisible();
  await button(aunt, 'Undo adding to the album').click();
  await expect(button(aunt, 'Add to the album')).toBeEnabled();
  await aunt.goBack();
  await expect(button(aunt, 'Write')).toBeInViewport();
});

test('a chosen video outlasts a closed tab and a dropped signal, and a recorded one is played back first', async ({
  page: owner,
  newPerson,
}) => {
  await signUp(owner);
  const path = await publishMemorial(owner, { privacy: 'unlisted' });
  let sam = await newPerson(phone);
  await open(sam, path);
  await sam.getByRole('link', { name: 'Share a memory' }).click();
  await button(sam, 'Add a video').click();
  await sam
    .getByLabel('Choose a video')
    .setInputFiles(fileURLToPath(new URL('../media/recordings/fixtures/walk.webm', import.meta.url)));
  await sam.getByLabel('Your name').fill('Sam');
  await expect.poll(() => countKeptFiles(sam)).toBe(1);

  await sam.getByLabel('Your memory').fill('Our last walk.');
  await sam.route('**/recording-field-*', (route) => route.abort());
  await open(sam, path);
  await button(sam, 'Share memory').click();
  await expect(sam.getByText('What you recorded or chose has not opened yet.')).toBeVisible();

  sam = await reopen(sam, path);
  await expect(sam.getByText('This is from earlier, and has not been sent.')).toBeVisible();
  const begun = [];
  sam.on('request', (request) => request.url().endsWith('/uploads?memory') && begun.push(request));
  let drops = 1;
  await sam.route('**/uploads/*', (route) =>
    route.request().method() === 'PATCH' && drops-- > 0 ? route.abort() : route.continue(),
  );
  await button(sam, 'Share memory').click();
  await expect(button(sam, 'Play: Video from Sam')).toBeVisible();
  expect([begun.length, drops]).toEqual([1, -1]);
  await expect.poll(() => countKeptFiles(sam)).toBe(0);

  await button(sam, 'Add a video').click();
  await button(sam, 'Start recording').click();
  await expect(sam.getByRole('timer')).toContainText('0:01');
  await button(sam, 'Share memory').click();
  await expect(sam.getByText('Please stop the recording first.')).toBeVisible();
  await button(sam, 'Stop recording').click();
  await expect
    .poll(() => sam.locator('#write video[controls]').evaluate((video) => video.videoWidth))
    .toBeGreaterThan(0);
  await button(sam, 'Share memory').click();
  await expect(button(sam, 'Play: Video from Sam')).toHaveCount(2);
  await sam.unrouteAll({ behavior: 'wait' });
});

test('a reply stays under the finger as memories arrive, and its words outlast its memory', async ({
  newPerson,
}) => {
  const [owner, sam] = [await newPerson(smallPhone), await newPerson()];
  await signUp(owner);
  const path = await publishMemorial(owner, { privacy: 'unlisted' });
  await postMemory(sam, path, 'Sam', 'She swam.');
  const [{ id }] = (await (await sam.request.get(`${path}/tributes`)).json()).memories;
  await open(owner, path);
  await button(owner, 'Reply').click();
  const reply = owner.getByLabel('Your reply');
  await expect(reply).toBeFocused();
  await reply.fill('She did, all summer.');
  await reply.evaluate((field) =>
    scrollBy({ top: field.getBoundingClientRect().top - 500, behavior: 'instant' }),
  );

  await postMemory(sam, path, 'Sam', 'She ran.');
  await expect(memories(owner)).toHaveCount(2);
  expect((await reply.boundingBox()).y).toBeCloseTo(500, -1);

  await sam.request.post(`${path}/tributes`, { form: { intent: 'withdraw', memory: id } });
  await expect(owner.getByText('The memory that you were answering has gone')).toBeInViewport();
  await expect(owner.getByLabel('Your memory')).toBeFocused();
  await open(owner, path);
  await expect(owner.getByLabel('Your memory')).toHaveValue('She did, all summer.');
});
