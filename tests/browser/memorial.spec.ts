import { expect, expectAccessible, open, signUp, test } from './fixtures';
import { button, memories, postMemory, publishMemorial, slowPosts, writeMemory } from './memorial-steps';
import { openBeforeScripts } from './rules/steps';

test.beforeEach(({ page }) => signUp(page));

for (const timezoneId of ['America/Chicago', 'Pacific/Auckland']) {
  test(`a birth date of 2020-01-05 shows as Jan 5 in ${timezoneId}`, async ({ page, newPerson }) => {
    const path = await publishMemorial(page, { birthDate: '2020-01-05', passingDate: '2024-12-31' });
    const visitor = await newPerson({ timezoneId });
    await open(visitor, path);
    await expect(visitor.getByText('Jan 5, 2020 – Dec 31, 2024')).toBeVisible();
  });
}

test('markup in any field shows as typed', async ({ page }) => {
  const markup = '</script><b>';
  const path = await publishMemorial(page, { petName: markup, tribute: `Said ${markup}` });
  await postMemory(page, path, `By ${markup}`, `Wrote ${markup}`);
  await open(page, path);
  await expect(page).toHaveTitle(`In loving memory of ${markup} | Pawlight`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup);
  for (const word of ['Said', 'By', 'Wrote'])
    await expect(page.getByText(`${word} ${markup}`, { exact: true })).toBeVisible();
  await expect(page.locator('b')).toHaveCount(0);
});

test('a candle is disabled while it saves, sparkles for two seconds, and says when it fails', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, await publishMemorial(page));
  await page.clock.pauseAt(Date.now() + 60_000);
  let release;
  await page.route('**/tributes', (route) => (release = () => route.continue()), { times: 1 });
  await button(page, 'Light a candle').click();
  await expect(button(page, 'Light a candle')).toBeDisabled();
  await expect.poll(() => release).toBeTruthy();
  await release();

  const sparkles = page.locator('[data-effect="candle"]');
  await expect(sparkles).not.toHaveCount(0);
  await page.clock.runFor(1900);
  await expect(sparkles).not.toHaveCount(0);
  await page.clock.runFor(200);
  await expect(sparkles).toHaveCount(0);

  await page.context().setOffline(true);
  await button(page, 'Leave a flower').click();
  await expect(
    page.getByRole('alert').filter({ hasText: 'Could not add flower. Please try again.' }),
  ).toBeVisible();
});

/** What Chrome's translator does: each text node is swapped for elements of its own. */
const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest('script, textarea')) nodes.push(walker.currentNode);
    for (const node of nodes)
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
  });

test('words typed on a page that was translated before its scripts came are kept', async ({ page }) => {
  const path = await publishMemorial(page);
  // React reports that it drew the form afresh.
  await page.addInitScript(() => addEventListener('error', (event) => event.preventDefault()));
  const letScriptsArrive = await openBeforeScripts(page, path);
  await translate(page);
  await page.getByLabel('Your name').fill('Ana');
  await page.getByLabel('Your memory').fill('La mejor perra.');
  await letScriptsArrive();
  await expect(page.getByLabel('Your memory')).toBeFocused();
  await button(page, 'Share memory').click();
  await expect(memories(page)).toContainText([/La mejor perra.*Ana|Ana.*La mejor perra/s]);
});

test('a button whose script did not come says so', async ({ page }) => {
  await page.route('**/assets/react-*.js', (route) => route.abort());
  await open(page, '/dog-memorial-quotes');
  await button(page, 'Copy').first().click();
  await expect(page.getByRole('alert').filter({ hasText: 'reload this page' })).toBeVisible();
});

test('a page that the browser has translated goes on working when a count changes', async ({ page }) => {
  await open(page, await publishMemorial(page));
  await translate(page);
  await button(page, 'Light a candle').click();
  await expect(page.getByText('1 candle', { exact: true })).toBeVisible();
  await writeMemory(page, 'Ana', 'La mejor perra.');
  await expect(page.getByText('1 Memory', { exact: true })).toBeVisible();
});

test('a double click on Share memory over a slow connection makes one', async ({ page, newPerson }) => {
  const path = await publishMemorial(page, { privacy: 'unlisted' });
  const visitor = await newPerson();
  await open(visitor, path);
  await slowPosts(visitor);
  await visitor.getByLabel('Your name').fill('Sam');
  await visitor.getByLabel('Your memory').fill('Once only.');
  await button(visitor, 'Share memory').dblclick();
  await expect(visitor.getByLabel('Your memory')).toHaveValue('');
  await visitor.reload();
  await expect(memories(visitor)).toHaveCount(1);
});

test('a memory that could not be sent stays in the form, even through a reload', async ({ page }) => {
  await open(page, await publishMemorial(page));
  await page.context().setOffline(true);
  await writeMemory(page, 'Sam', 'Not to be lost.');
  await expect(page.getByText('What you typed is still here.')).toBeVisible();
  await page.context().setOffline(false);
  await page.reload();
  await expect(page.getByLabel('Your memory')).toHaveValue('Not to be lost.');
});

test('the wall is newest first and paged, and its carousel turns every 8 seconds until paused', async ({
  page,
}) => {
  const path = await publishMemorial(page);
  for (let number = 1; number <= 12; number++)
    await postMemory(page, path, 'Ann', `Memory number ${number}.`);
  await page.clock.install();
  await open(page, path);
  await page.clock.pauseAt(Date.now() + 3000);
  await expect(page.getByText('12 Memories')).toBeVisible();
  await expect(memories(page)).toHaveCount(10);

  const carousel = page.getByRole('group', { name: 'Memories, one at a time' });
  // It leaves out the newest, which heads the list below it.
  await button(page, 'Previous memory').click();
  await expect(carousel).toContainText('number 11.');
  await button(page, 'Next memory').click();
  const shown = Number(/number (\d+)/.exec(await carousel.textContent())[1]);
  await button(page, 'Play').click();
  await page.clock.runFor(7900);
  await expect(carousel).toContainText(`number ${shown}.`);
  await page.clock.runFor(200);
  await expect(carousel).toContainText(`number ${shown + 1}.`);
  await button(page, 'Pause').click();
  await page.clock.runFor(30_000);
  await expect(carousel).toContainText(`number ${shown + 1}.`);

  await page.getByRole('link', { name: 'Show older memories' }).click();
  await expect(memories(page)).toContainText(
    Array.from({ length: 12 }, (_, index) => `number ${12 - index}.`),
  );
});

test('the owner approves, hides and deletes on the page', async ({ page, newPerson }) => {
  const path = await publishMemorial(page);
  const [writer, reader] = [await newPerson(), await newPerson()];
  await postMemory(writer, path, 'Sam', 'A kind word.');
  const seenByReader = async () => (await (await reader.request.get(path)).text()).includes('A kind word.');
  await open(page, path);
  expect(await seenByReader()).toBe(false);

  await button(page, 'Approve').click();
  await expect.poll(seenByReader).toBe(true);
  await open(page, path);
  await button(page, 'Hide').click();
  await expect(memories(page)).toContainText('Hidden');
  expect(await seenByReader()).toBe(false);
  await button(page, 'Delete').click();
  await button(page, 'Delete memory').click();
  await expect(memories(page)).toHaveCount(0);
  await page.reload();
  await expect(memories(page)).toHaveCount(0);
});

test('the share menu offers every target', async ({ page, site }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    window.open = (...args) => (window.opened = args);
    navigator.share = async (shared) => (window.shared = shared);
  });
  await open(page, await publishMemorial(page, { customUrl: 'bella' }));
  const url = `${site.url}/memorial/bella`;
  const choose = async (name) => {
    await button(page, 'Share').click();
    await page.getByText(name, { exact: true }).click();
  };

  for (const [name, start] of Object.entries({
    Facebook: 'facebook.com/sharer',
    Twitter: 'twitter.com/intent',
    LinkedIn: 'linkedin.com/sharing',
  })) {
    await choose(name);
    const [address, , features] = await page.evaluate(() => window.opened);
    expect(address).toContain(start);
    expect(address).toContain(encodeURIComponent(url));
    expect(features).toContain('width=600,height=400');
  }
  for (const name of ['Instagram', 'Copy link']) {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await choose(name);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(url);
  }
  await choose('More ways to send it');
  expect(await page.evaluate(() => window.shared.url)).toBe(url);

  await button(page, 'Share').click();
  await expect(page.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute(
    'href',
    /^https:\/\/wa\.me\/.*bella$/,
  );
  await expect(page.getByRole('link', { name: 'Email' })).toHaveAttribute(
    'href',
    /^mailto:\?subject=.+&body=.+bella$/,
  );
  await expectAccessible(page);
});

test('someone turned away from a private memorial is told why', async ({ page, newPerson }) => {
  const path = await publishMemorial(page, { privacy: 'private' });
  const visitor = await newPerson();
  await open(visitor, path);
  await expect(visitor).toHaveURL('/');
  await expect(visitor.getByRole('alert').filter({ hasText: 'Private Memorial' })).toContainText(
    'can only be viewed by its creator',
  );
});
