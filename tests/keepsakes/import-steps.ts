import { createHash, randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { expect } from 'vitest';
import yazl from 'yazl';
import { scripted } from '../support/memorials';
import { unzip } from './unzip';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

export function importForm(zip, key = randomUUID()) {
  const form = new FormData();
  form.append('key', key);
  form.append('copy', new Blob([zip]), 'copy.zip');
  return form;
}

export function sendCopy(person, zip, key?) {
  return person.post('/dashboard/import/upload', importForm(zip, key), scripted);
}

export async function importCopy(person, zip, key?) {
  const response = await sendCopy(person, zip, key);
  expect(response.status, response.body).toBe(200);
  return response.json().ids.map((id) => ({ id, path: `/memorial/${id}` }));
}

export async function downloadCopy(person, { path }, form = 'complete') {
  const { bytes: zip } = await person.get(`${path}/copy?form=${form}`);
  const files = Object.fromEntries([...(await unzip(zip))].map(([name, { content }]) => [name, content]));
  return { zip, files, copy: JSON.parse(files['memorial.json']) };
}

export function zipOf(files, options = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name, options);
  zip.end({ forceZip64Format: options.forceZip64Format });
  return buffer(zip.outputStream);
}

/** For names that yazl refuses to write. Both must have the same length. */
export function replaceBytes(zip, from, to) {
  return Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');
}
