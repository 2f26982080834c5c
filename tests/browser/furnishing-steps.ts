import { readFile } from 'node:fs/promises';
import { expect } from './fixtures';

export async function edit(page, path, fields) {
  const [, revision] = /name="revision" value="(\d+)"/.exec(
    await (await page.request.get(`${path}/edit`)).text(),
  );
  expect((await page.request.post(`${path}/edit`, { form: { revision, ...fields } })).status()).toBe(200);
}

export async function recording(name) {
  const buffer = await readFile(new URL(`../media/recordings/fixtures/${name}`, import.meta.url));
  return { name, mimeType: 'application/octet-stream', buffer };
}

export async function add(page, path, file) {
  const response = await page.request.post(`${path}/upload?album`, {
    headers: { accept: 'application/json' },
    multipart: { photos: file },
  });
  return (await response.json()).results[0].photo.id;
}

export async function change(page, path, form) {
  expect((await page.request.post(`${path}/album`, { form })).status()).toBe(200);
}
