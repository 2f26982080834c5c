import { openAsBlob } from 'node:fs';
import { download } from './measure.js';

/** @typedef {{ cookie: string, page: string }} Memorial */

/**
 * Uploads a photo, and fetches its first rendition. Like the browser, it tries again if the site is busy.
 * @param {Memorial} memorial
 * @param {Buffer} photo
 * @param {number} tries
 * @returns {Promise<void>}
 */
export async function uploadAndShow({ cookie, page }, photo, tries = 3) {
  const body = new FormData();
  body.append('photos', new Blob([new Uint8Array(photo)]), 'IMG_0001.jpg');
  const response = await fetch(`${page}/upload?album`, {
    method: 'POST',
    body,
    headers: { cookie, accept: 'application/json' },
  });
  const reply = await response.json();
  if (response.status === 503 && tries > 1) return uploadAndShow({ cookie, page }, photo, tries - 1);
  const { photo: added, duplicate } = reply.results?.[0] ?? {};
  if (!added || duplicate) throw new Error(`The photo was not added: ${JSON.stringify(reply)}`);
  await download(new URL(`${added.path}/960.webp`, page).href);
}

/**
 * Sends a large file in parts, as the browser does.
 * @param {Memorial} memorial
 * @param {string} path
 * @returns {Promise<void>}
 */
export async function uploadVideo({ cookie, page }, path) {
  const file = await openAsBlob(path);
  const body = new URLSearchParams({ name: 'walk.mp4', bytes: String(file.size) });
  const begun = await (await fetch(`${page}/uploads`, { method: 'POST', body, headers: { cookie } })).json();
  const url = new URL(begun.url, page);
  const part = 8 * 1024 * 1024;
  for (let offset = 0; offset < file.size; offset += part) {
    const headers = {
      cookie,
      'tus-resumable': '1.0.0',
      'content-type': 'application/offset+octet-stream',
      'upload-offset': String(offset),
    };
    const response = await fetch(url, {
      method: 'PATCH',
      headers,
      body: await file.slice(offset, offset + part).arrayBuffer(),
    });
    if (response.status !== 204) throw new Error(`A part was answered with ${response.status}.`);
  }
  const result = await (await fetch(url, { method: 'POST', headers: { cookie } })).json();
  if (result.photo?.kind !== 'video') throw new Error(`The video was not added: ${JSON.stringify(result)}`);
}
