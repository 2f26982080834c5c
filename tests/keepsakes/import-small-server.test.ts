import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fixture, furnish, probe, setUp, testWithFfmpeg } from '../media/recordings/steps';
import { rowsOf, shareMemory } from '../support/memorials';
import { animatedGif, colorError, cornersOf, picture, svgFile } from '../support/photos';
import { startSite } from '../support/start-site';
import { downloadCopy, importCopy, sendCopy, sha256, zipOf } from './import-steps';

const smallServer = async (FFMPEG_PATH) => furnish(await startSite({ FFMPEG_PATH, MEMORY_MB: '400' }));
const fileOf = ({ copy }, role) => copy.album[0].files.find((file) => file.role === role);
const bytesOf = (held, role) => held.files[fileOf(held, role).path];

async function copyWith(ffmpeg, name, bytes, rotation?) {
  const { site, owner, memorial, add } = await setUp(ffmpeg);
  const { photo } = await add(name, bytes);
  if (rotation) await owner.post(`${memorial.path}/album`, { intent: 'rotate', item: photo.id, rotation });
  await shareMemory(owner, memorial, 'A good friend.');
  await site.worker.drain();
  return downloadCopy(owner, memorial);
}

function replacing(held, role, content) {
  const copy = structuredClone(held.copy);
  const file = Object.assign(fileOf({ copy }, role), { bytes: content.length, sha256: sha256(content) });
  return zipOf({ ...held.files, [file.path]: content, 'memorial.json': JSON.stringify(copy) });
}

/** Imports it, checks that nothing is lost, and returns the copy that this site then gives. */
async function expectWhole({ site, owner }, first, zip = first.zip) {
  const [imported] = await importCopy(owner, zip);
  await site.worker.drain();
  const again = await downloadCopy(owner, imported);
  const facts = ({ kind, filename, width, height, rotation, takenAt }) => [
    kind,
    filename,
    width,
    height,
    rotation,
    takenAt,
  ];
  expect(again.copy.album.map(facts)).toEqual(first.copy.album.map(facts));
  expect(again.copy.memories).toEqual(first.copy.memories);
  expect(fileOf(again, 'original')).toEqual(fileOf(first, 'original'));
  expect(sha256(bytesOf(again, 'original'))).toBe(fileOf(first, 'original').sha256);
  return again;
}

test("a photo that there is not the memory to open is kept, and shown through the copy's picture", async () => {
  const avif = await picture({ width: 2400, height: 1600 }).avif({ effort: 0 }).toBuffer();
  const first = await copyWith('off', 'large.avif', avif, '90');
  const small = await smallServer('off');
  expect((await small.add('large.avif', avif)).refusal.title).toBe('Too big for this site');

  const again = await expectWhole(small, first);
  const pictures = [first, again].map((held) => bytesOf(held, 'picture'));
  expect(colorError(...(await Promise.all(pictures.map((one) => cornersOf(one)))))).toBeLessThan(25);
  expect(await sharp(pictures[1]).metadata()).toMatchObject({ width: 1600, height: 2400 });
  expect((await rowsOf(small.site, 'files')).map(({ variant }) => variant)).toContain('320.webp');

  const refused = await sendCopy(small.owner, await replacing(first, 'picture', svgFile()));
  expect([refused.status, refused.json().message]).toEqual([422, expect.stringContaining('enough memory')]);
}, 60_000);

test('so is one that there is the memory to open, but not to turn', async () => {
  const gif = await animatedGif({ width: 600, height: 500, frames: 40 });
  const first = await copyWith('off', 'wag.gif', gif, '90');
  const small = await smallServer('off');
  const again = await expectWhole(small, first);
  expect(await sharp(bytesOf(again, 'picture')).metadata()).toMatchObject({ width: 500, pages: 40 });
  expect((await small.add('wag.gif', gif)).refusal).toBeUndefined();
}, 60_000);

testWithFfmpeg(
  "a video that there is not the memory to convert plays through the copy's file",
  async () => {
    const { site } = await setUp('off');
    const path = join(site.settings.DATA_DIR, 'old.mov');
    execFileSync('ffmpeg', [
      '-v',
      'error',
      '-f',
      'lavfi',
      '-i',
      'color=lime:1280x720:r=5:d=1',
      '-c:v',
      'mpeg4',
      path,
    ]);
    const first = await copyWith('ffmpeg', 'old.mov', readFileSync(path));
    const small = await smallServer('ffmpeg');
    expect((await small.add('old.mov', readFileSync(path))).refusal.title).toBe('Too big for this site');

    const again = await expectWhole(small, first);
    expect(await probe(bytesOf(again, 'playable'))).toMatchObject({ codecs: ['avc'], size: '1280x720' });
    expect(await rowsOf(small.site, 'media')).toMatchObject([{ conversion: null, has_poster: 1 }]);
  },
  60_000,
);

testWithFfmpeg(
  'so does one that needs ffmpeg on a site with none, and it is kept even with no usable file',
  async () => {
    const first = await copyWith('ffmpeg', 'old-camera.mov', fixture('old-camera.mov'));
    const plain = await setUp('off');
    const again = await expectWhole(plain, first);
    expect((await probe(bytesOf(again, 'playable'))).codecs).toEqual(['avc']);

    for (const unusable of [svgFile(), fixture('purr.m4a')]) {
      const kept = await expectWhole(plain, first, await replacing(first, 'playable', unusable));
      expect(fileOf(kept, 'playable')).toBeUndefined();
    }

    // A playable file that is many times its original's size uses the allowance too.
    const large = fixture('walk.mp4');
    const other = await setUp('off');
    await expectWhole(other, first, await replacing(first, 'playable', large));
    expect(await rowsOf(other.site, 'media')).toMatchObject([{ bytes: Math.ceil(large.length / 4) }]);
  },
  60_000,
);
