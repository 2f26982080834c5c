import { randomUUID } from 'node:crypto';
import { parse } from 'node-html-parser';
import { expect } from 'vitest';

/** What the desk's form sends. `photo` is a picture's bytes. */
export function pageForm({ photo = undefined, ...fields } = {}) {
  const form = new FormData();
  const usual = {
    petName: 'Bella',
    petType: 'Dog',
    passingDate: 'Mar 3, 2024',
    note: 'We will miss {name}.',
  };
  for (const [name, value] of Object.entries({ intent: 'prepare', key: randomUUID(), ...usual, ...fields }))
    form.set(name, value);
  if (photo) form.set('photo', new Blob([photo]), 'bella.jpg');
  return form;
}

/**
 * `id` and `path` are the memorial's, as from `publish`. `deskPath` is its screen at the desk, `url` the path of its
 * handover link, and `code` the code as it is printed.
 */
export async function preparePageAt(person, fields = {}) {
  const response = await person.post('/practice', pageForm(fields));
  expect(response.location, response.text).toMatch(/^\/practice\?made=/);
  return readDeskPage(person, response.location.split('=')[1]);
}

/** `fields` is what its form for corrections would send. */
export async function readDeskPage(person, handoverId) {
  const deskPath = `/practice/pages/${handoverId}`;
  const { body, text } = await person.get(deskPath);
  const [path, id] = /\/memorial\/([0-9a-f-]{36})/.exec(body);
  const root = parse(body);
  const valueOf = (name) => root.querySelector(`[name=${name}]`).getAttribute('value');
  const key = valueOf('key');
  return {
    handoverId,
    deskPath,
    id,
    path,
    url: /\/handover\/[\w-]+/.exec(text)?.[0],
    code: /\b\w{4}-\w{4}-\w{4}\b/.exec(text)?.[0],
    linkVersion: valueOf('linkVersion'),
    fields: { ...JSON.parse(key), photo: undefined, intent: 'correct', key },
  };
}

export async function signCard(person, { deskPath }, name, text) {
  const response = await person.post(deskPath, { intent: 'sign', name, text });
  expect(response.status, response.text).toBe(200);
}
