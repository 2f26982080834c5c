import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzip } from '../keepsakes/unzip';
import { expect, expectAccessible, open, phone, signUp, test } from './fixtures';
import { add, change, edit, recording } from './furnishing-steps';
import { expectLoaded, photoFile, postMemory, publishMemorial } from './memorial-steps';
import { checkInEveryTheme, narrow } from './screen-checks';

const markup = '</style><script>document.title = "x"</script> <b>& more</b>';

test.use({ settings: { FFMPEG_PATH: 'off' } });

test('a copy opens from disk with no network and no scripts, and shows the whole memorial', async ({
  page,
  site,
  newPerson,
}) => {
  test.slow();
  await signUp(page);
  const path = await publishMemorial(page, {
    privacy: 'public',
    theme: 'forest',
    birthDate: '2010-03-12',
    passingDate: '2023-06-01',
    tribute: `She met us at the gate.\n${markup}`,
  });
  await edit(page, path, {
    story: `${'She ran to the gate. '.repeat(100)}\n\nThe very end.`,
    'favorite.toy': 'A gray ball',
    'answer.nicknames': 'Белочка',
  });
  await add(page, path, await photoFile('garden.jpg', { takenOn: '2012-05-01T10:00:00' }));
  const veiled = await add(page, path, await photoFile('last.jpg', { takenOn: '2014-05-30T10:00:00' }));
  const beach = await add(page, path, await photoFile('beach.jpg', { width: 300, height: 450 }));
  await add(page, path, await recording('walk.webm'));
  await add(page, path, await recording('purr.mp3'));
  await change(page, path, { intent: 'describe', item: beach, caption: 'At the beach', date: 'July 2015' });
  await change(page, path, { intent: 'veil', item: veiled });
  await page.request.post(`${path}/tributes`, { form: { intent: 'candle', key: 'a'.repeat(32) } });
  await postMemory(page, path, 'Ana', 'She stole my sandwich.');
  await page.request.post(`${path}/tributes`, {
    multipart: { intent: 'memory', name: 'Sam', text: markup, photos: await photoFile('sam.jpg') },
  });
  const { url, files } = await download(page, path);
  await site.crash();

  const reader = await newPerson({ ...phone, offline: true, javaScriptEnabled: false });
  const troubles = [];
  reader.on('request', (request) => /^(file|data):/.test(request.url()) || troubles.push(request.url()));
  reader.on('requestfailed', (request) => request.resourceType() === 'media' || troubles.push(request.url()));
  await reader.goto(url);
  await expect(reader).toHaveTitle('In loving memory of Bella');
  await expect(reader.locator('body')).toHaveCSS('background-color', 'rgb(245, 246, 237)');
  for (const words of [
    '1 candle',
    '0 flowers',
    `She met us at the gate. ${markup}`,
    'A gray ball',
    'Белочка',
  ])
    await expect(reader.getByText(words)).toBeVisible();
  await expect(reader.getByRole('list', { name: 'Memories' }).locator('> li')).toContainText([
    markup,
    'She stole my sandwich.',
  ]);
  await expect(reader.getByRole('region', { name: 'Timeline' }).getByRole('listitem')).toHaveText([
    /Bella was born/,
    /2 years.*May 2012/,
    /5 years.*At the beach/,
    /11 years.*0:04/,
    /We said goodbye/,
  ]);
  await expect(reader.locator('script, form, button, input')).toHaveCount(0);
  await reader.getByText('Read the rest').click();
  await expect(reader.getByText('The very end.')).toBeVisible();

  // The landscape three times, the main photo, two in the album, the same two on the timeline, and one on a memory.
  const pictures = reader.locator('img:visible');
  await expect(pictures).toHaveCount(9);
  for (const picture of await pictures.all()) await expectLoaded(picture);
  const fonts = await reader.evaluate(() =>
    [...document.fonts]
      .filter(({ status }) => status === 'loaded')
      .map(({ family, style }) => `${family} ${style}`),
  );
  expect(new Set(fonts)).toEqual(new Set(['Lora Variable normal', 'Source Sans 3 Variable normal']));
  for (const family of ['lora', 'source-sans-3'])
    expect(String(files.get(`page/fonts/${family}-license.txt`).content)).toContain('SIL Open Font License');

  const viewer = reader.getByRole('dialog');
  await reader.getByRole('link', { name: 'Photo 1 of Bella' }).click();
  await expect(viewer).toContainText('At the beach');
  await viewer.getByRole('link', { name: 'Next' }).click();
  await expect(viewer).toContainText('May 1, 2012');
  await viewer.getByRole('link', { name: 'Close' }).click();
  await expect(reader.getByRole('link', { name: 'Photo 2 of Bella' })).toBeInViewport();
  await reader.getByRole('link', { name: 'A veiled photo' }).click();
  await expect(viewer).toContainText('May 30, 2014');
  await expectLoaded(viewer.getByRole('img'));
  expect(troubles).toEqual([]);

  // Axe is itself a script.
  const checker = await newPerson({ ...narrow, offline: true });
  await checker.goto(url);
  await checkInEveryTheme(checker, 'The copy');
  for (const player of ['video', 'audio']) {
    await checker.locator(player).evaluate((element: HTMLMediaElement) => element.play());
    await expect
      .poll(() => checker.locator(player).evaluate((element: HTMLMediaElement) => element.currentTime))
      .toBeGreaterThan(0);
  }
  await checker.getByRole('link', { name: 'Photo 1 from Sam' }).click();
  await expectAccessible(checker);
  await site.restart();
});

test("a complete copy's page leaves out what visitors cannot see, and a veiled photo is not its cover", async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public', guestPosts: 'approve' });
  await edit(page, path, { 'favorite.toy': 'A gray ball', showFavorites: 'off', showAudio: 'off' });
  await change(page, path, { intent: 'veil', item: await add(page, path, await photoFile('last.jpg')) });
  await add(page, path, await recording('purr.mp3'));
  await postMemory(page, path, 'Ana', 'She stole my sandwich.');
  await postMemory(await newPerson(), path, 'Sam', 'Still waiting to be read.');
  const { url, files } = await download(page, path);

  for (const words of ['A gray ball', 'Still waiting to be read.', '.mp3']) {
    expect(String(files.get('memorial.json').content)).toContain(words);
    expect(String(files.get('index.html').content)).not.toContain(words);
  }
  const reader = await newPerson({ offline: true });
  await reader.goto(url);
  await expect(reader.getByText('She stole my sandwich.')).toBeVisible();
  await expectLoaded(reader.getByRole('img', { name: 'A drawing in memory of Bella' }));
  await expect(reader.locator('img[src$=".webp"]:visible')).toHaveCount(0);
});

/** Unzips into a folder whose name needs escaping in an address. */
async function download(page, path) {
  await open(page, `${path}/keepsakes`);
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download a copy', exact: true }).click();
  const files = await unzip(await readFile(await (await downloading).path()));
  const folder = test.info().outputPath('Bella #1 é');
  for (const [name, { content }] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return { files, url: pathToFileURL(join(folder, 'index.html')).href };
}
