import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publishMemorial } from './owner.js';
import { phonePhoto } from './phone-photo.js';

/** @typedef {import('./upload.js').Memorial} Memorial */

/**
 * A memorial whose film is on its page, with eight captioned photos, two clips, words, a candle and our music.
 * @param {string} url
 * @param {string} format
 * @returns {Promise<Memorial>}
 */
export async function furnishFilm(url, format) {
  const tribute = 'She met us at the door every day, and never doubted that we were coming home.';
  const memorial = await publishMemorial(url, { privacy: 'public', tribute, passingDate: '2024-03-05' });
  const ids = [];
  for (let at = 0; at < 10; at++) {
    const body = new FormData();
    const [bytes, name] = at % 5 === 2 ? [grainyClip(at), 'clip.mp4'] : [await phonePhoto(), 'photo.jpg'];
    body.append('photos', new Blob([new Uint8Array(bytes)]), name);
    const item = (await (await post(memorial, 'upload?album', body)).json()).results[0].photo.id;
    await post(memorial, 'album', {
      intent: 'describe',
      item,
      caption: 'At the lake, that summer',
      date: '',
    });
    ids.push(item);
  }
  await post(memorial, 'tributes', {
    intent: 'memory',
    name: '민지',
    text: '벨라는 언제나 우리를 웃게 했어요.',
  });
  await post(memorial, 'tributes', { intent: 'candle', key: randomUUID() });
  await post(memorial, 'film', { part: 'pictures', intent: 'restore', order: ids.join(' '), format });
  await post(memorial, 'film', { part: 'page', intent: 'put-on', privacy: 'public', format });
  return memorial;
}

/**
 * Eight seconds of upright 1080p with sound. Its grain moves, so it takes all the bits that it is allowed.
 * @param {number} seed
 * @returns {Buffer}
 */
function grainyClip(seed) {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-clip-'));
  const picture = `testsrc2=540x960:r=30,noise=alls=40:allf=t:all_seed=${seed},scale=1080:1920`;
  const options = `-v error -f lavfi -i ${picture} -f lavfi -i anoisesrc -t 8 -c:v libx264 -preset ultrafast -b:v 16M`;
  try {
    execFileSync('ffmpeg', [...options.split(' '), join(folder, 'clip.mp4')]);
    return readFileSync(join(folder, 'clip.mp4'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {Memorial} memorial
 * @param {string} path
 * @param {FormData | Record<string, string>} fields
 * @returns {Promise<Response>}
 */
async function post({ cookie, page }, path, fields) {
  const body = fields instanceof FormData ? fields : new URLSearchParams(fields);
  const headers = { cookie, accept: 'application/json' };
  const response = await fetch(`${page}/${path}`, { method: 'POST', body, headers, redirect: 'manual' });
  if (response.status >= 400) throw new Error(`${path} was answered with ${response.status}.`);
  return response;
}
