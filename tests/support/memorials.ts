import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

export const scripted = { accept: 'application/json' };

/** What the wizard sends. A new `draft` id makes a new memorial. */
export function wizardForm(fields = {}) {
  return {
    draft: randomUUID(),
    saveId: randomUUID(),
    step: '5',
    petName: 'Bella',
    petType: 'Dog',
    ...fields,
  };
}

export async function saveDraft(owner, fields = {}) {
  const form = wizardForm(fields);
  expect((await owner.post('/create/draft', form)).json()).toEqual({ outcome: 'saved' });
  return { id: form.draft, path: `/memorial/${form.draft}`, saveId: form.saveId };
}

export async function publish(owner, fields = {}) {
  const form = wizardForm({ intent: 'publish', ...fields });
  const path = `/memorial/${form.draft}`;
  expect((await owner.post('/create', form)).location).toBe(path);
  owner.cookies.delete('pawlight.published');
  owner.cookies.delete('pawlight.notice');
  return { id: form.draft, path };
}

/** Opens the edit form and saves it with these fields changed. */
export async function edit(owner, { path }, fields = {}) {
  const revision = await revisionOf(owner, { path });
  const response = await owner.post(`${path}/edit`, { revision, ...fields });
  owner.cookies.delete('pawlight.notice');
  return response;
}

/** Makes a living pet's page a memorial. */
export async function sayGoodbye(owner, { path }, fields = {}) {
  const response = await owner.post(`${path}/goodbye`, { intent: 'goodbye', ...fields });
  expect(response.location).toBe(`${path}/goodbye`);
}

/** Makes a memorial a living pet's page. */
export async function markStillWithUs(owner, { path }) {
  expect((await owner.post(`${path}/still-with-us`, {})).status).toBe(302);
  owner.cookies.delete('pawlight.notice');
}

export async function revisionOf(owner, { path }) {
  return /name="revision" value="(\d+)"/.exec((await owner.get(`${path}/edit`)).body)[1];
}

export function filesForm(files: Record<string, Buffer>) {
  const form = new FormData();
  for (const [name, bytes] of Object.entries(files)) form.append('photos', new Blob([bytes]), name);
  return form;
}

/** One result for each file: its `photo`, or its `refusal`. */
export async function upload(owner, { path }, files: Record<string, Buffer>) {
  const response = await owner.post(`${path}/upload`, filesForm(files), scripted);
  expect(response.status).toBe(200);
  return response.json().results;
}

export async function addPhoto(owner, memorial, bytes: Buffer, name = 'photo.jpg') {
  const [result] = await upload(owner, memorial, { [name]: bytes });
  expect(result.refusal).toBeUndefined();
  return result.photo;
}

export function sendTribute(visitor, { path }, form) {
  return visitor.post(`${path}/tributes`, form, scripted);
}

export async function shareMemory(visitor, memorial, text, name = 'Sam') {
  const response = await sendTribute(visitor, memorial, { intent: 'memory', name, text });
  expect(response.status).toBe(200);
  return response.json().change.memory;
}

/** What the wall's form sends: the words, then the photos. */
export function memoryForm(text, files: Record<string, Buffer>) {
  const form = new FormData();
  for (const [name, value] of Object.entries({ intent: 'memory', name: 'Sam', text }))
    form.append(name, value);
  for (const [name, file] of filesForm(files)) form.append(name, file);
  return form;
}

export async function sharePhotos(visitor, memorial, text, files: Record<string, Buffer>) {
  const response = await sendTribute(visitor, memorial, memoryForm(text, files));
  expect(response.status, response.body).toBe(200);
  return response.json().change.memory;
}

/** The title of the toast that the visitor's next page will show. */
export function noticeFor(visitor) {
  const cookie = visitor.cookies.get('pawlight.notice');
  return cookie && JSON.parse(decodeURIComponent(cookie)).title;
}

export function rowsOf(site, table) {
  return site.db.selectFrom(table).selectAll().execute();
}

/** Stored files, in whichever store the site uses, and uploads in progress. */
export async function filesOnDisk(site) {
  const names = [];
  for await (const { name } of site.platform.files.list()) names.push(name);
  const scratch = join(site.settings.DATA_DIR, 'scratch');
  const entries = existsSync(scratch) ? readdirSync(scratch, { recursive: true, withFileTypes: true }) : [];
  return [
    ...names,
    ...entries.filter((entry) => entry.isFile() && !entry.name.endsWith('.lock')).map((entry) => entry.name),
  ];
}

/** Leaves a candle, a flower or love, and puts a name on it. */
export async function dedicate(visitor, memorial, name, text = '', kind = 'candle') {
  const key = randomUUID();
  await sendTribute(visitor, memorial, { intent: kind === 'love' ? 'send-love' : kind, key });
  const response = await sendTribute(visitor, memorial, { intent: 'dedication', key, name, text });
  expect(response.status, response.body).toBe(200);
  return response.json().change.memory;
}

/** Returns the reply as its writer sees it. */
export async function reply(person, memorial, memory, text, name = 'Jo') {
  const response = await sendTribute(person, memorial, { intent: 'reply', replyTo: memory.id, name, text });
  expect(response.status, response.body).toBe(200);
  return response.json().change.memory.replies.find((one) => one.text === text);
}

/** The wall's first page, as this person's script is sent it. */
export async function wallOf(person, { path }) {
  return (await person.get(`${path}/tributes`)).json();
}

/** Sends a recording in one part, as the wall's form does. Returns the upload's id and URL. */
export async function uploadForMemory(person, { path }, name, bytes: Buffer) {
  const { url, refusal } = (
    await person.post(`${path}/uploads?memory`, { name, bytes: String(bytes.length) })
  ).json();
  expect(refusal).toBeUndefined();
  const headers = { 'content-type': 'application/offset+octet-stream', 'upload-offset': '0' };
  expect((await person.request(url, { method: 'PATCH', headers, body: bytes })).status).toBe(204);
  return { url, id: /uploads\/([\w-]+)/.exec(url)[1] };
}

export async function shareRecording(person, memorial, name, bytes: Buffer, text = '') {
  const { id } = await uploadForMemory(person, memorial, name, bytes);
  const response = await sendTribute(person, memorial, { intent: 'memory', name: 'Sam', text, upload: id });
  expect(response.status, response.body).toBe(200);
  return response.json().change.memory;
}
