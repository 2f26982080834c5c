import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { hasFfmpeg } from '../../support/has-ffmpeg';
import { filesForm, publish, scripted } from '../../support/memorials';
import { startSite } from '../../support/start-site';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** In CI they run regardless, so that a missing ffmpeg fails. */
export const testWithFfmpeg = test.skipIf(!hasFfmpeg && process.env.CI !== 'true');

export const bothWays = [
  { way: 'without ffmpeg', ffmpeg: 'off', test },
  { way: 'with ffmpeg', ffmpeg: 'ffmpeg', test: testWithFfmpeg },
];

export async function setUp(ffmpeg) {
  return furnish(await startSite({ FFMPEG_PATH: ffmpeg }));
}

export async function furnish(site) {
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public' });
  const add = async (name, bytes = fixture(name)) =>
    (await owner.post(`${memorial.path}/upload?album`, filesForm({ [name]: bytes }), scripted)).json()
      .results[0];
  return { site, owner, memorial, add, visitor: site.visitor() };
}

export function rowOf(site, { id }) {
  return site.db.selectFrom('media').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Every stored file of it that a stranger can fetch, by variant. */
export async function visitorsFiles(site, photo) {
  const stored = await site.db
    .selectFrom('files')
    .select('variant')
    .where('media_id', '=', photo.id)
    .execute();
  const files: Record<string, Buffer> = {};
  for (const { variant } of stored) {
    const { status, bytes } = await site.visitor().get(`${photo.path}/${variant}`);
    expect(status, variant).toBe(variant === 'original' ? 404 : 200);
    if (status === 200) files[variant] = bytes;
  }
  return files;
}

/** It counts every packet, whatever an edit list says. */
export async function probe(bytes) {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const video = await input.getPrimaryVideoTrack();
  const frames = [];
  if (video) for await (const frame of new EncodedPacketSink(video).packets()) frames.push(frame.timestamp);
  return {
    frames,
    codecs: await Promise.all((await input.getTracks()).map((track) => track.getCodec())),
    duration: (await input.computeDuration()) - (await input.getFirstTimestamp()),
    size: video && `${await video.getDisplayWidth()}x${await video.getDisplayHeight()}`,
  };
}

/** Shortens each edit list, as a phone does when the end is trimmed. The footage stays in the file. */
export function trimEnd(movie: Buffer, milliseconds) {
  for (let at = movie.indexOf('elst'); at > 0; at = movie.indexOf('elst', at + 1))
    movie.writeUInt32BE(milliseconds, at + 12);
  return movie;
}

/** Checks each copy that a stranger can fetch, and returns them. */
export async function expectCleanCopies(site, photo, { size, seconds, secrets, within = 0.3 }) {
  const files = await visitorsFiles(site, photo);
  const copies = Object.keys(files).filter((variant) => !variant.endsWith('.webp'));
  expect(copies).toContain((await rowOf(site, photo)).playback);
  for (const [variant, bytes] of Object.entries(files))
    expect(
      secrets.filter((secret) => bytes.includes(secret)),
      variant,
    ).toEqual([]);
  for (const variant of copies) {
    const copy = await probe(files[variant]);
    expect(copy.size, variant).toBe(size);
    expect(Math.abs(copy.duration - seconds), variant).toBeLessThan(within);
    expect(copy.codecs.length, variant).toBeLessThanOrEqual(size ? 2 : 1);
  }
  return files;
}

/** A program that passes for ffmpeg at start-up, and then runs this. */
export function standIn(script) {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-ffmpeg-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'ffmpeg');
  writeFileSync(path, `#!/bin/sh\n[ "$2" = -encoders ] && echo ' libx264 ' && exit\n${script}\n`, {
    mode: 0o700,
  });
  return path;
}

export async function colorOfPicture(picture) {
  const { channels } = await sharp(picture).stats();
  return channels.slice(0, 3).map(({ mean }) => mean);
}

export function expectColor(actual, expected, label) {
  const error = Math.max(...actual.map((value, at) => Math.abs(value - expected[at])));
  expect(error, `${label} is ${actual.map(Math.round)}`).toBeLessThanOrEqual(4);
}

/** How much more a picture's rows differ from the next than from the one after. Comb lines take it above 1. */
export async function combing(picture) {
  const { data, info } = await sharp(picture).greyscale().raw().toBuffer({ resolveWithObject: true });
  const difference = (rows) =>
    data
      .subarray(0, -2 * info.width)
      .reduce((sum, value, at) => sum + Math.abs(value - data[at + rows * info.width]), 0);
  return difference(1) / difference(2);
}

/** The identifier in `live.mov`. */
export const livePhotoId = '5A1D0F3C-7B42-4E6A-9C18-2D7E8B90F4A6';
