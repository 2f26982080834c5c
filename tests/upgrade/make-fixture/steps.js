// Things that people do on the release's site. Each fails unless the release accepts it.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Client } from '../support/client.js';
import { sampleText } from '../support/describe-answer.js';
import { readOutbox } from '../support/outbox.js';
import { samplePhoto } from '../support/sample-photo.js';
import { waitFor } from '../support/wait.js';

export const password = 'a sample password';
export const emailOf = (name) => `sample-${name}@example.com`;

export async function accepted(request) {
  const response = await request;
  assert(response.status < 400, `Refused with ${response.status}: ${response.body.slice(0, 2000)}`);
  assert(!response.location?.startsWith('/login?'), 'Sent to sign in');
  return response;
}

const topics =
  'nicknames name sound sleep greeting looks touch joy meals outings watching mischief habit miss';

/** Every field of the life story, with texts that start with `prefix`. */
export function lifeFields(prefix = '') {
  const texts = (group, names) =>
    names.split(' ').map((name) => [`${group}.${name}`, sampleText(`${prefix}${group} ${name}`)]);
  return {
    story: sampleText(`${prefix}story`),
    homecoming: 'July 2011',
    milestoneDate: ['2012', '2015-08-09'],
    milestoneTitle: [sampleText(`${prefix}first milestone`), sampleText(`${prefix}second milestone`)],
    ...Object.fromEntries([...texts('favorite', 'toy treat friend place'), ...texts('answer', topics)]),
  };
}

export function linkMailedTo(site, email, pattern) {
  return waitFor(`mail to ${email} with ${pattern}`, async () => {
    const mails = (await readOutbox(site.dataDir)).filter(({ to }) => to === email);
    return pattern.exec(mails.map(({ text }) => text).join('\n'))?.[0];
  });
}

export async function register(site, name) {
  const person = new Client(site);
  await accepted(person.post('/register', { email: emailOf(name), password, confirmPassword: password }));
  await accepted(person.post('/account', { intent: 'profile', name: `Sample ${name}`, contact: '' }));
  return person;
}

export async function publish(owner, fields) {
  const draft = randomUUID();
  await accepted(
    owner.post('/create', { intent: 'publish', draft, saveId: randomUUID(), step: 5, ...fields }),
  );
  return `/memorial/${draft}`;
}

export async function edit(owner, memorial, fields) {
  const [, revision] = /name="revision" value="(\d+)"/.exec((await owner.get(`${memorial}/edit`)).body);
  await accepted(owner.post(`${memorial}/edit`, { revision, ...fields }));
}

/** Resolves to the new item's id. */
export async function upload(person, memorial, file) {
  const [result] = (await accepted(person.postForJson(`${memorial}/upload?album`, { photos: file }))).json()
    .results;
  assert(result.photo, JSON.stringify(result));
  return result.photo.id;
}

/** Resolves to the upload's URL, once the first half of the file has been sent. */
export async function uploadHalf(person, memorial, file) {
  const declared = { name: file.name, type: file.type, bytes: file.size };
  const { url } = (await accepted(person.postForJson(`${memorial}/uploads`, declared))).json();
  await accepted(person.sendPart(url, 0, file.slice(0, file.size >> 1)));
  return url;
}

/** Resolves to the ids of the memory and of its one photo. */
export async function writeMemory(person, memorial, label, color) {
  const form = {
    intent: 'memory',
    name: 'Sample writer',
    text: `${sampleText(label)}\nZoë said “雪” 🐾`,
    photos: await samplePhoto(color),
  };
  const { memory } = (await accepted(person.postForJson(`${memorial}/tributes`, form))).json().change;
  return { id: memory.id, photo: memory.photos[0].id };
}

export async function makeInvitation(owner, memorial, kind) {
  const { body } = await accepted(owner.post(`${memorial}/sharing`, { intent: 'link', kind }));
  return /\/invite\/[\w-]{32}/.exec(body)[0];
}

export async function makeOperatorLink(site) {
  return new URL(await site.pawlight.run('operator', 'add')).pathname;
}
