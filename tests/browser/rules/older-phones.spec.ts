import { readFileSync } from 'node:fs';
import { memorialWithPhotos } from '../album-steps';
import { expect, open, phone, test } from '../fixtures';
import { button, memories, next, photoFile, writeMemory } from '../memorial-steps';
import { beginAsGuest, heldWakeLocks, imitateWebKitWakeLock, openBeforeScripts, reopen } from './steps';

test('a page is made, written on and moderated without what Safari 15.0 and Firefox 115 lack', async ({
  newPerson,
}) => {
  const page = await newPerson(phone);
  await page.addInitScript(() => {
    for (const [owner, ...names] of [
      [Intl, 'Segmenter'],
      [Object, 'hasOwn'],
      [Array.prototype, 'at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed'],
      [AbortSignal, 'timeout', 'any'],
      [AbortSignal.prototype, 'throwIfAborted'],
      [HTMLFormElement.prototype, 'requestSubmit'],
      [HTMLDialogElement.prototype, 'showModal'],
      [Navigator.prototype, 'wakeLock'],
      [window, 'BroadcastChannel', 'structuredClone'],
    ])
      for (const name of names) Reflect.deleteProperty(owner, name);
  });
  await beginAsGuest(page, 'Bella');
  await page.getByLabel('Passing Date').fill('5th Jan 2020');
  await expect(page.getByText('We read this as January 5, 2020.')).toBeVisible();
  await next(page);
  await page.getByLabel('Choose photos').setInputFiles(await photoFile('one.jpg'));
  await page.getByText('1 photo added').waitFor();
  await next(page);
  await page.getByLabel('Tribute').fill('👨‍👩‍👧 é');
  await expect(page.getByText('3/1000 characters')).toBeVisible();
  await next(page, 2);
  await button(page, 'Publish Memorial').click();

  await writeMemory(page, 'Ann', 'Good girl.');
  await button(page, 'Delete').click();
  await button(page, 'Delete memory').click();
  await expect(memories(page)).toHaveCount(0);
});

test('a photo can be uploaded where scripts are on but never run', async ({ page }) => {
  const { album } = await memorialWithPhotos(page, 1);
  await openBeforeScripts(page, album);
  await expect(button(page, 'Upload the chosen files')).toBeHidden();
  const input = page.getByLabel('Add photos, videos or sound');
  await expect(input).toHaveAttribute('accept', /\.mp3,\.m4a,\.aac,\.wav/);
  await input.setInputFiles(await photoFile('late.jpg'));
  await button(page, 'Upload the chosen files').click({ noWaitAfter: true });
  await expect(page.getByText('2 photos', { exact: true })).toBeVisible();
});

test('the screen stays on for an upload and for the slideshow, though WebKit wants a tap first', async ({
  page,
}) => {
  await imitateWebKitWakeLock(page);
  const { album } = await memorialWithPhotos(page, 2);
  await open(page, album);
  await button(page, 'Play slideshow').click();
  await page.getByRole('dialog').waitFor();
  await expect.poll(() => heldWakeLocks(page)).toBe(1);

  await open(page, album);
  await page.route('**/upload*', () => undefined);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByLabel('Add photos, videos or sound').click(),
  ]);
  await chooser.setFiles(await photoFile('slow.jpg'));
  await page.getByRole('progressbar').waitFor({ state: 'attached' });
  await expect.poll(() => heldWakeLocks(page)).toBe(1);
});

test('a video resumes when it is picked again under a new name and time, and a different one does not', async ({
  page: first,
}) => {
  const { album } = await memorialWithPhotos(first, 0);
  const clip = readFileSync(new URL('../../media/recordings/fixtures/walk.mp4', import.meta.url));
  const offsets = [];
  let page = first;
  await page.context().route('**/uploads/*', (route) => {
    if (route.request().method() !== 'PATCH') return route.continue();
    offsets.push(Number(route.request().headers()['upload-offset']));
    return offsets.at(-1) > 0 ? route.abort() : route.continue();
  });
  const part = 8 * 1024 * 1024;

  for (const [name, fill, expected] of [
    ['IMG_1.mov', 1, [0, part]],
    ['trim.7F3A.mov', 1, [part]],
    ['IMG_1.mov', 2, [0, part]],
  ]) {
    page = await reopen(page, album);
    offsets.length = 0;
    await page.getByLabel('Add photos, videos or sound').setInputFiles({
      name,
      mimeType: 'video/quicktime',
      buffer: Buffer.concat([clip, Buffer.alloc(part, fill)]),
    });
    await expect.poll(() => [...new Set(offsets)]).toEqual(expected);
  }
});
