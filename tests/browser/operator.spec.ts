import { addPhoto, edit, publish, shareMemory } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { runCommand } from '../support/run-command';
import { Visitor } from '../support/visitor';
import { expect, expectAccessible, open, password, phone, signUp, test, toast } from './fixtures';

test('a visitor reports a photo and a memory, and a new operator deals with them on a phone', async ({
  site,
  newPerson,
}) => {
  test.slow();
  const owner = await new Visitor(site.url).register();
  const memorial = await publish(owner, { privacy: 'public' });
  for (const width of [900, 800]) await addPhoto(owner, memorial, await jpegPhoto({ width, height: 600 }));
  await shareMemory(owner, memorial, 'Cheap pet food at my shop, this week only.');

  const visitor = await newPerson(phone);
  await open(visitor, memorial.path);
  await visitor.getByRole('link', { name: 'Bella, photo 1 of 2' }).click();
  await visitor.getByRole('link', { name: 'Report this photo' }).click();
  await expect(visitor.getByRole('heading', { name: 'Report this photo' })).toBeVisible();
  await expectAccessible(visitor);
  await visitor.getByLabel('It is mine').check();
  await visitor.getByRole('button', { name: 'Send report' }).click();
  await expect(visitor.getByRole('heading', { name: 'Thank you for telling us' })).toBeVisible();

  const plain = await newPerson({ javaScriptEnabled: false });
  await plain.goto(memorial.path);
  await plain.getByRole('link', { name: 'Report the memory from Sam' }).click();
  await plain.getByLabel('It is spam').check();
  await plain.getByLabel('Anything we should know').fill('It is an advertisement.');
  await plain.getByRole('button', { name: 'Send report' }).click();
  await expect(plain.getByRole('heading', { name: 'Thank you for telling us' })).toBeVisible();

  const page = await newPerson(phone);
  const { stdout: link } = await runCommand(['operator', 'add'], { ...site.settings, BASE_URL: site.url });
  await open(page, link.trim());
  await page.getByRole('link', { name: 'Create an account to accept' }).click();
  await page.getByLabel('Email').fill('ann@example.com');
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByLabel('Confirm Password').fill(password);
  await page.getByRole('button', { name: 'Create Account' }).click();
  await page.getByRole('button', { name: 'Become an operator' }).click();

  const memory = page.getByRole('article').filter({ hasText: 'Cheap pet food' });
  await memory.getByText('Take down', { exact: true }).click();
  await memory.getByRole('button', { name: 'Take down this memory' }).click();
  await expect(memory.getByRole('alert')).toContainText('Please give a reason');
  await expectAccessible(page);
  await memory.getByLabel('Reason').fill('It is an advertisement.');
  await memory.getByRole('button', { name: 'Take down this memory' }).click();
  await expect(toast(page, 'Taken down')).toBeVisible();
  await expect(memory).toHaveCount(0);
  await page.getByRole('button', { name: 'Dismiss', exact: true }).click();
  await expect(page.getByText('No reports are waiting')).toBeVisible();

  for (const path of ['taken-down', 'find?find=nothing', `accounts?find=${owner.email}`, 'health', 'log']) {
    await open(page, `/admin/${path}`);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
  }
  await expect(page.getByText('Took down memory')).toBeVisible();
});

test('the lightbox offers Report on the page and in the album, until the page is private', async ({
  site,
  page,
}) => {
  test.slow();
  await signUp(page);
  const owner = new Visitor(site.url);
  for (const { name, value } of await page.context().cookies()) owner.cookies.set(name, value);
  const memorial = await publish(owner);
  for (const width of [90, 80]) await addPhoto(owner, memorial, await jpegPhoto({ width, height: 60 }));

  for (const [privacy, links] of Object.entries({ public: 1, private: 0 })) {
    await edit(owner, memorial, { privacy });
    for (const path of [memorial.path, `${memorial.path}/album`]) {
      await open(page, path);
      await page.getByRole('link', { name: 'Bella, photo 1 of 2' }).click();
      await expect(page.getByRole('dialog').getByText('1 of 2')).toBeVisible();
      await expect(page.getByRole('link', { name: 'Report this photo' })).toHaveCount(links);
    }
  }
});
