import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { fingerprintOf } from '~/features/journal/letters/saving/fingerprint';
import { letIn } from '../support/family';
import { letterForm } from '../support/letters';
import { publish, rowsOf } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { plantLetter } from '../support/planted-letter';
import { readForm } from '../support/read-form';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';

async function setUp(fields = {}) {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, fields);
  const path = `${memorial.path}/letters`;
  return {
    ...{ site, owner, memorial, path },
    sheet: async (person = owner, query = '') => formIn(await person.get(path + query)),
    autosave: async (form, person = owner) => (await person.post(`${path}/save`, form)).json(),
    texts: async () => (await rowsOf(site, 'letters')).map(({ text }) => text).sort(),
  };
}

const formIn = ({ body }) =>
  Object.fromEntries(readForm(body, 'letter-form').filter(([name]) => name !== 'photo'));

test('a draft is there on another device, is saved once however often it is sent, and leaves the page alone', async () => {
  const { site, owner, path, sheet, autosave } = await setUp();
  const before = await rowsOf(site, 'memorials');
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const begun = { ...(await sheet()), text: 'Dear Bella,', writtenOn: yesterday };
  expect(await autosave(begun)).toEqual(await autosave(begun));

  const elsewhere = await sheet();
  expect(elsewhere.text).toBe('Dear Bella,');
  for (let sent = 0; sent < 2; sent++)
    expect(
      (await owner.post(path, { ...elsewhere, text: 'Dear Bella,\r\n<b>It rained.</b>' })).location,
    ).toBe(path);

  expect(await rowsOf(site, 'letters')).toMatchObject([
    { text: 'Dear Bella,\n<b>It rained.</b>', is_draft: 0, written_on: yesterday },
  ]);
  expect((await sheet()).text).toBe('');
  expect((await owner.get(path)).text).toContain('<b>It rained.</b>');
  expect((await owner.get(`${path}.data`)).headers.get('cache-control')).toContain('no-store');
  expect(await rowsOf(site, 'memorials')).toEqual(before);
});

test('a tab that is out of date replaces nothing, and Save letter keeps its words apart', async () => {
  const { owner, path, sheet, autosave, texts } = await setUp();
  await autosave({ ...(await sheet()), text: 'Begun' });
  const tab = await sheet();

  const answers = await Promise.all(['Phone', 'Laptop'].map((text) => autosave({ ...tab, text })));
  expect(answers.map(({ outcome }) => outcome).sort()).toEqual(['conflict', 'saved']);
  const [won] = await texts();
  for (let sent = 0; sent < 2; sent++) await owner.post(path, { ...tab, text: 'Tablet' });
  expect(await texts()).toEqual([won, 'Tablet']);

  // Once it is finished, a tab that still takes it for a draft cannot write the next letter over it.
  const current = { ...tab, seen: fingerprintOf(won) };
  await owner.post(path, { ...current, text: won });
  expect(await autosave({ ...current, text: 'Next' })).toEqual({ outcome: 'conflict' });
  expect(await autosave({ ...current, state: 'saved', text: ' ' })).toEqual({ outcome: 'empty' });
  expect(await texts()).toEqual([won, 'Tablet']);
});

test('a refused letter comes back whole: too long, signed out, or sent as someone else', async () => {
  const { site, owner, memorial, path, sheet, texts } = await setUp();
  const form = await sheet();
  const tooLong = await owner.post(path, { ...form, text: 'é'.normalize('NFD').repeat(20_001) });
  expect(tooLong.text).toContain('Please shorten it by 1.');
  expect(formIn(tooLong).text).toHaveLength(40_002);

  const coOwner = await site.visitor().register();
  await letIn(owner, memorial, 'co-owner', coOwner);
  for (const person of [site.visitor(), coOwner]) {
    const refused = await person.post(path, { ...form, text: 'Not to be lost.' });
    expect(refused.status).toBe(401);
    expect(formIn(refused)).toEqual({ ...form, text: 'Not to be lost.' });
  }
  expect(await texts()).toEqual([]);

  await owner.post(path, { ...form, text: 'é'.normalize('NFD').repeat(20_000) });
  expect((await texts())[0]).toHaveLength(40_000);
});

test('a tab that a guest opened goes on saving once they have an account', async () => {
  const { site, owner, memorial, sheet, autosave, texts } = await setUp();
  const guest = await letIn(owner, memorial, 'co-owner', await site.visitor().continueAsGuest());
  const tab = { ...(await sheet(guest)), text: 'Begun as a guest' };
  await guest.register();
  expect(await autosave(tab, owner)).toEqual({ outcome: 'signed-out' });
  expect(await autosave(tab, guest)).toMatchObject({ outcome: 'saved' });
  expect(await texts()).toEqual(['Begun as a guest']);
});

test('past a limit on saves, new letters or photos, the words come back or are saved', async () => {
  const { site, owner, path, sheet, autosave, texts } = await setUp();
  const setHits = (name, hits) =>
    site.db.updateTable('rate_limits').set({ hits }).where('key', 'like', `${name}:%`).execute();
  const photo = await jpegPhoto({ width: 40, height: 30 });
  await owner.post(path, letterForm({ text: 'First' }, photo));

  await setHits('letter-photos', 120);
  const withoutPhoto = await owner.post(path, letterForm({ text: 'Second' }, photo));
  expect(withoutPhoto.text).toContain('a great many photos');

  await setHits('new-letters', 300);
  const refused = await owner.post(path, { ...(await sheet()), text: 'Third' });
  expect([refused.status, formIn(refused).text]).toEqual([429, 'Third']);

  await setHits('letter-saves', 299);
  const changed = { ...formIn(withoutPhoto), text: 'Second, changed' };
  expect(await autosave(changed)).toMatchObject({ outcome: 'saved' });
  expect(await autosave(changed)).toEqual({ outcome: 'too-fast' });
  expect(await texts()).toEqual(['First', 'Second, changed']);
});

test("sending another writer's id is answered as any unused id is", async () => {
  const { site, owner, memorial, autosave, texts } = await setUp();
  const coOwner = await site.visitor().register();
  await letIn(owner, memorial, 'co-owner', coOwner);
  const { id } = await autosave({ text: 'Mine' });

  const answer = await autosave({ letter: id, text: 'Theirs', seen: fingerprintOf('Mine') }, coOwner);
  expect(answer.outcome).toBe('saved');
  expect(await texts()).toEqual(['Mine', 'Theirs']);
  for (const letter of [id, randomUUID()]) expect((await coOwner.get(`/letters/${letter}`)).status).toBe(404);
});

test('without scripts, a refused photo costs no words, and deleting asks first', async () => {
  const { owner, path, sheet, texts } = await setUp();
  const send = (fields, bytes) => {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.append(name, value);
    form.append('photo', new Blob([bytes]), 'bella.jpg');
    return owner.post(path, form);
  };
  const refused = await send({ ...(await sheet()), text: 'With a photo' }, 'not a photo');
  expect(refused.text).toContain('Your words are saved, but the photo was not added.');
  expect(await texts()).toEqual(['With a photo']);

  await send(formIn(refused), await jpegPhoto({ width: 40, height: 30 }));
  const letter = `/letters/${formIn(refused).letter}`;
  expect((await owner.get(letter)).body).toContain(`${letter}/photo`);

  expect((await owner.post(letter)).text).toContain('Delete this letter?');
  expect(await texts()).toEqual(['With a photo']);
  expect((await owner.post(letter, { confirmed: 'yes' })).location).toBe(path);
  expect(await texts()).toEqual([]);
});

test('/letters leads each person on, and still has the letters of someone who has lost the page', async () => {
  const { site, owner, memorial, path } = await setUp({ petName: 'Bella' });
  const newcomer = site.visitor();
  const signIn = (await newcomer.get('/letters')).location;
  const begun = await newcomer.post(signIn.replace('/login', '/guest'));
  expect((await newcomer.get(begun.location)).location).toBe('/create?start=letter');
  expect((await owner.get('/letters')).location).toBe(path);
  await publish(owner, { petName: 'Max' });
  expect((await owner.get('/letters')).text).toMatch(/Write to Max.*Write to Bella/);

  await letIn(owner, memorial, 'co-owner', newcomer);
  await newcomer.post(path, { text: 'Still mine.' });
  expect((await newcomer.get(path)).text).toContain('Save your recovery link');
  expect((await newcomer.get('/dashboard')).text).not.toContain('Your letters');
  await site.db.deleteFrom('co_owners').execute();
  await site.db.updateTable('memorials').set({ name: 'Renamed' }).execute();

  expect((await newcomer.get('/dashboard')).text).toContain('Your letters');
  const left = await newcomer.follow(newcomer.get(path));
  expect(left.text).toMatch(/To Bella.*Still mine\./);
  expect(left.body).not.toContain('Renamed');
});

test('letters come twenty at a time, each once, and their number has a limit', async () => {
  const { site, owner, memorial, path, autosave } = await setUp();
  const [{ owner_id }] = await rowsOf(site, 'memorials');
  const first = await plantLetter(site, owner_id, memorial);
  const plant = (count) =>
    site.db
      .insertInto('letters')
      .values(Array.from({ length: count }, () => ({ ...first, id: randomUUID() })))
      .execute();
  await plant(24);
  const idsIn = ({ body }) => [...body.matchAll(/href="\/letters\/([\w-]{36})"/g)].map(([, id]) => id);
  const newest = await owner.get(path);
  const older = await owner.get(/href="([^"#]+before=[\w-]+)/.exec(newest.body)[1]);
  expect(idsIn(newest)).toHaveLength(20);
  expect([...idsIn(newest), ...idsIn(older)].sort()).toEqual(
    (await rowsOf(site, 'letters')).map(({ id }) => id).sort(),
  );

  for (let batch = 0; batch < 5; batch++) await plant(995);
  expect(await autosave({ text: 'One more' })).toEqual({ outcome: 'too-many' });
});

test("a private page offers letters in the wall's place, and a living pet's have no word of death", async () => {
  const { owner, memorial, path } = await setUp({ privacy: 'private', stillWithUs: 'on' });
  const unwritten = await owner.get(memorial.path);
  expect(unwritten.text).toMatch(/Write a letter.*Write on the wall instead/);
  await owner.follow(owner.post(path, { text: 'You are asleep on my foot.' }));
  expect((await owner.get(memorial.path)).text).toBe(unwritten.text);

  const { text } = await owner.get(path);
  expect(
    findWordsOfDeath(text.slice(text.indexOf('Letters to'), text.indexOf('Someone to talk to'))),
  ).toEqual([]);
  expect(text).toContain('Where are they right now');
});
