import { memorialWithPhotos } from '../album-steps';
import { expect, open, phone, signUp, test } from '../fixtures';
import { button, next, photoFile, postMemory, publishMemorial } from '../memorial-steps';
import { beginAsGuest, doubleTap } from './steps';

for (const [place, label] of [
  ['wall', 'Approve'],
  ['wall', 'Hide'],
  ['queue', 'Approve'],
  ['queue', 'Hide'],
  ['helper’s wall', 'Hide'],
]) {
  test(`two taps on ${label} in the ${place} decide one memory, move nothing and can be undone`, async ({
    newPerson,
  }) => {
    const [owner, visitor] = [await newPerson(phone), await newPerson(phone)];
    await signUp(owner);
    const path = await publishMemorial(owner, { privacy: 'public' });
    for (const text of ['One.', 'Two.', 'Three.']) await postMemory(visitor, path, 'Sam', text);
    const waiting = async () =>
      (await (await owner.request.get(`${path}/tributes`)).json()).memories.filter(
        ({ status }) => status === 'waiting',
      ).length;

    let [page, url] = [owner, place === 'queue' ? '/dashboard' : path];
    if (place === 'helper’s wall') {
      const made = await owner.request.post(`${path}/sharing`, { form: { intent: 'link', kind: 'helper' } });
      [page, url] = [await newPerson(phone), /\/invite\/[\w-]+/.exec(await made.text())[0]];
    }
    await open(page, url);
    const topOfNext = () =>
      page
        .getByRole('article')
        .filter({ hasText: 'Two.' })
        .evaluate((card) => card.getBoundingClientRect().top + scrollY);
    await button(page, label).first().scrollIntoViewIfNeeded();
    const before = await topOfNext();
    await doubleTap(button(page, label).first());

    await expect(button(page, 'Undo')).toHaveCount(1);
    expect([await waiting(), await topOfNext()]).toEqual([2, before]);
    await button(page, 'Undo').tap();
    await expect(page.getByText('Waiting for approval', { exact: true })).toHaveCount(3);
    expect(await waiting()).toBe(3);
  });
}

test('two taps on a wizard photo’s X remove one, which Undo puts back', async ({ newPerson }) => {
  const page = await newPerson(phone);
  await beginAsGuest(page, 'Bella');
  await next(page);
  await page
    .getByLabel('Choose photos')
    .setInputFiles([await photoFile('one.jpg'), await photoFile('two.jpg')]);
  await page.getByText('2 photos added').waitFor();
  await doubleTap(button(page, 'Remove one.jpg'));
  await expect(page.getByText('1 photo added')).toBeVisible();
  await button(page, /^Undo/).tap();
  await expect(page.getByText('2 photos added')).toBeVisible();
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Main photo' }).getByRole('img'),
  ).toHaveAccessibleName('one.jpg');
});

test('a second tap does not reach a dialog that opens under the finger, and a removal from the album can be undone', async ({
  newPerson,
}) => {
  const page = await newPerson(phone);
  const { album, ids } = await memorialWithPhotos(page, 2);
  await open(page, `${album}?edit=${ids[0]}`);
  // With this, the confirming button is wherever the finger is.
  await page.addStyleTag({ content: 'dialog .button { position: fixed; inset: 0 }' });
  await doubleTap(button(page, 'Remove'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await button(page, 'Remove photo').tap();
  await expect(page.getByText('1 photo', { exact: true })).toBeVisible();
  await button(page, 'Undo').tap();
  await expect(page.getByText('2 photos', { exact: true })).toBeVisible();
});

test('“Remove password” asks first', async ({ page, newPerson }) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'unlisted' });
  await page.request.post(`${path}/sharing`, {
    form: { intent: 'set-password', password: 'under the willow' },
  });
  const visitor = await newPerson();
  const isLocked = async () => (await visitor.request.get(path)).url().endsWith('/unlock');
  await open(page, `${path}/sharing`);
  await button(page, 'Remove password').click();
  await expect(page.getByRole('dialog')).toContainText('anyone with its link');
  expect(await isLocked()).toBe(true);
  await button(page, 'Yes, remove it').click();
  await expect.poll(isLocked).toBe(false);
});

test('a post that stalls says so and frees its button, on a page and in a form', async ({ page }) => {
  await signUp(page);
  const path = await publishMemorial(page);
  await page.clock.install();
  await page.route('**/*', (route) => (route.request().method() === 'POST' ? undefined : route.continue()));
  for (const [url, label] of [
    [path, 'Light a candle'],
    [path, 'Share memory'],
    [`${path}/edit`, 'Save Changes'],
  ]) {
    await open(page, url);
    if (label === 'Share memory')
      for (const field of ['Your name', 'Your memory']) await page.getByLabel(field).fill('Sam');
    await Promise.all([
      page.waitForRequest((request) => request.method() === 'POST'),
      button(page, label).click(),
    ]);
    await page.clock.fastForward(20_000);
    await expect(page.getByRole('alert').filter({ hasText: /could not/i })).toBeInViewport();
    await expect(button(page, label)).toBeEnabled();
  }
});

test('a question never opens with its answer under the finger', async ({ newPerson }) => {
  const page = await newPerson(phone);
  await signUp(page);
  const path = await publishMemorial(page);
  await postMemory(page, path, 'Ann', 'Good girl.');
  await open(page, path);
  const [ask, answer] = [button(page, 'Delete'), button(page, 'Delete memory')];
  const moveTo = (y) =>
    ask.evaluate(
      (element, top) => scrollBy({ top: element.getBoundingClientRect().top - top, behavior: 'instant' }),
      y,
    );
  await moveTo(150);
  await ask.tap();
  const { y: usual } = await answer.boundingBox();
  await page.keyboard.press('Escape');
  await expect.poll(() => page.evaluate(() => history.state?.overlay)).toBeUndefined();

  await moveTo(usual);
  await ask.tap();
  expect((await ask.boundingBox()).y).toBeCloseTo(usual, -1);
  await expect.poll(async () => Math.abs((await answer.boundingBox()).y - usual)).toBeGreaterThan(56);
});

test('a decided memory follows a later decision by someone else', async ({ page, newPerson }) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public' });
  await postMemory(await newPerson(), path, 'Sam', 'One.');
  await open(page, path);
  await button(page, 'Approve').click();
  await expect(button(page, 'Undo')).toBeVisible();
  const [{ id }] = (await (await page.request.get(`${path}/tributes`)).json()).memories;
  await page.request.post(`${path}/tributes`, { form: { intent: 'hide', memory: id } });
  await expect(button(page, 'Show again')).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
});
