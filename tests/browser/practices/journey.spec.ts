import { expect, expectAccessible, hydrated, open, phone, signUp, test } from '../fixtures';
import { button, expectLoaded, photoFile } from '../memorial-steps';
import { downloadCards, openDesk } from './steps';

test('a page goes from the receptionist’s form, through its card’s QR code, to a family with no account', async ({
  newPerson,
}) => {
  const desk = await newPerson({ hasTouch: true });
  await openDesk(desk);
  await desk.evaluate(() => addEventListener('touchend', () => (window.taps = (window.taps ?? 0) + 1)));
  await desk.getByLabel('Pet’s name').fill('Zoë');
  await expect(desk.getByLabel('Note from the team')).toHaveValue('We are so sorry about Zoë.');
  await desk.getByRole('radio', { name: 'Cat' }).tap();
  const [chooser] = await Promise.all([
    desk.waitForEvent('filechooser'),
    desk.getByText('Add a photo').tap(),
  ]);
  await chooser.setFiles(await photoFile('IMG_0001.jpg'));
  await button(desk, 'Make the page and card').tap();
  await expect(desk.locator(':focus')).toHaveText('The page and card for Zoë are ready.');
  await expect(desk.getByLabel('Pet’s name')).toHaveValue('');
  expect((await downloadCards(desk, () => button(desk, 'Print this card').tap())).text).toContain('Zoë');
  // Choosing the photo, in the device's own picker, is the fifth.
  expect(await desk.evaluate(() => window.taps)).toBe(4);

  await desk.getByLabel('Pet’s name').fill('Otis');
  await desk.keyboard.press('Enter');
  await expect(desk.getByText('The page and card for Otis are ready.')).toBeVisible();

  const colleague = await newPerson(phone);
  await signUp(colleague);
  const invitation = await desk.request.post('/practice/settings', {
    form: { intent: 'invite', label: 'Priya', key: crypto.randomUUID() },
  });
  await colleague.request.post(/\/practice\/join\/[\w-]+/.exec(await invitation.text())[0]);
  await open(colleague, '/practice');
  await colleague.getByRole('link', { name: 'Zoë' }).tap();
  await expect(colleague.getByText('This card has already been printed.')).toBeVisible();
  await colleague.getByLabel('Your line').fill('She purred through every visit.');
  await colleague.getByLabel('Your name').fill('Priya');
  await button(colleague, 'Add my line').tap();
  await expect(colleague.getByRole('list', { name: 'Signed lines' })).toContainText('She purred');
  await expectAccessible(colleague);

  await open(desk, '/practice');
  const { pages } = await downloadCards(desk, () => button(desk, 'Print today’s cards').tap());
  expect(pages.map(({ text }) => /Zoë|Otis/.exec(text)[0])).toEqual(['Zoë', 'Otis']);
  expect(pages[0].text).toContain('She purred through every visit.');
  await button(desk, 'Mark all 2 printed cards as given').tap();
  await expect(desk.getByText('2 cards are marked as given.')).toBeVisible();
  await expectAccessible(desk);

  const family = await newPerson(phone);
  await open(family, pages[0].scan());
  await expect(family.getByText('We are so sorry about Zoë.')).toBeVisible();
  await expect(family.getByText('She purred through every visit.')).toBeVisible();
  await button(family, 'Accept this memorial').tap();
  await expect(family).toHaveURL(/\/memorial\//);
  await expect(family.getByRole('region', { name: 'For the owner' })).toBeVisible();
  await expectLoaded(family.getByAltText(/Zoë/).first());
  const path = new URL(family.url()).pathname;
  await open(family, `${path}/edit`);
  await family.getByLabel('Pet Name*').fill('Our Zozo');
  await button(family, 'Save Changes').tap();
  await expect(family.getByRole('heading', { level: 1 })).toHaveText('Our Zozo');
  await expect(family.getByText('You have no account.')).toBeVisible();

  await desk.reload();
  await hydrated(desk);
  const row = desk.getByRole('listitem').filter({ hasText: 'Zoë' });
  await expect(row).toHaveText(/^Zoë\s*Accepted\s*Prepared [\w ,]+\. Accepted [\w ,]+\.$/);
  await expect(row.locator('a, button, img')).toHaveCount(0);
  await desk.goto(path);
  await expect(desk).toHaveURL('/');
});
