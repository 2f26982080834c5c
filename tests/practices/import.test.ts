import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { clearOldFingerprints } from '~/features/practices/import/fingerprints.server';
import { pageForm, preparePageAt } from '../support/desk';
import { acceptHandover, handoverOf } from '../support/handovers';
import { addStaff, setUpPractice } from '../support/practices';
import { readForm } from '../support/read-form';
import { startSite } from '../support/start-site';

const header = 'Owner Name,Animal Name,Species,Has Passed Away,Date of Passing,DOB';
const december = `${header}
Margaret Okonkwo,BELLA,Canine (Dog),Yes,21-12-2024,04-03-2012
Margaret Okonkwo,Whiskers,Feline,No,,
Margaret Okonkwo,Zoë,Lagomorph,Yes,03-12-2024,
Margaret Okonkwo,Nibbles,Cavy,No,05-12-2024,`;

function fileForm(csv, fields = []) {
  const form = new FormData();
  for (const [name, value] of fields) form.set(name, value);
  form.set('file', new Blob([csv]), 'Okonkwo.csv');
  return form;
}
const send = (person, csv, fields?) => person.post('/practice/import', fileForm(csv, fields));
const make = (person, preview) => person.post('/practice/import', readForm(preview.body, 'pets-form'));
const offerOf = async (person, csv) =>
  (await person.post('/practice/import/preview', fileForm(csv))).json().found;
const pagesOf = (site) => site.db.selectFrom('memorials').selectAll().orderBy('name').execute();

async function setUp() {
  const site = await startSite();
  return { site, ...(await setUpPractice(site)) };
}

test('a file is shown, then made into private pages, and nothing else of it is stored', async () => {
  const { site, id, manager } = await setUp();
  const preview = await send(manager, december);
  expect(preview.text).toContain('1 living animal');
  expect(preview.text).toContain('Row 5 Nibbles has a date of passing, but is marked “No”');
  expect(preview.body).not.toContain('Okonkwo');
  expect(await pagesOf(site)).toEqual([]);

  expect((await make(manager, preview)).text).toContain('2 pages made');
  expect(await pagesOf(site)).toMatchObject([
    {
      name: 'Bella',
      species: 'dog',
      birth_date: '2012-03-04',
      death_date: '2024-12-21',
      privacy: 'private',
    },
    { name: 'Zoë', species: 'rabbit', birth_date: null, death_date: '2024-12-03', owner_id: id },
  ]);

  const stored = [];
  for (const { name } of await site.db.introspection.getTables())
    stored.push(JSON.stringify(await site.db.selectFrom(name).selectAll().execute()));
  for (const name of readdirSync(site.settings.DATA_DIR, { recursive: true, encoding: 'utf8' })) {
    const path = join(site.settings.DATA_DIR, name);
    stored.push(name, statSync(path).isFile() ? readFileSync(path, 'latin1') : '');
  }
  expect(stored.some((text) => text.includes('We are so sorry about Bella.'))).toBe(true);
  expect(stored.filter((text) => /Okonkwo|Whiskers|Nibbles/.test(text))).toHaveLength(0);
});

test('no pet is made twice, by a race, a later file, the form, or after its page has gone', async () => {
  const { site, manager } = await setUp();
  const colleague = await addStaff(site, manager);
  const preview = await send(manager, december);
  await Promise.all([manager, manager, colleague].map((person) => make(person, preview)));
  const [bella, zoe, ...extra] = await pagesOf(site);
  expect(extra).toEqual([]);

  await acceptHandover(site.visitor(), (await handoverOf(site, bella)).url);
  await site.db.deleteFrom('memorials').where('id', '=', zoe.id).execute();
  expect((await make(manager, preview)).text).toContain('2 pets already had a page');
  await preparePageAt(manager, { petName: 'Star', passingDate: 'Dec 26, 2024' });
  const misspelled = await preparePageAt(manager, { petName: 'Pipp', passingDate: 'Dec 26, 2024' });
  await manager.post(misspelled.deskPath, pageForm({ ...misspelled.fields, petName: 'pip' }));

  const later =
    'Patient;Deceased date\nBella;12/21/24\nZoe;Dec 3 2024\nPip;2024-12-26\nStar;2024-12-27\nRex;2024-12-28';
  expect(await offerOf(manager, later)).toMatchObject({
    madeCount: 3,
    pets: [
      { name: 'Rex', doubts: [] },
      { name: 'Star', doubts: [expect.stringContaining('with a similar date')] },
    ],
  });
  expect((await offerOf((await setUpPractice(site)).manager, later)).madeCount).toBe(0);

  const fingerprints = site.db.updateTable('practice_fingerprints').where('pet_type', '=', 'rabbit');
  await fingerprints.set({ created_at: '2020-01-01T00:00:00.000Z' }).execute();
  await clearOldFingerprints(site.db, new AbortController().signal);
  expect((await offerOf(manager, later)).madeCount).toBe(2);
});

test('a second pet of one name and day is made only when it is ticked, and then once', async () => {
  const { site, manager } = await setUp();
  const twins = 'Pet,Species,DOD\nBella,Dog,2024-12-21\nBella,Cat,2024-12-21';
  await make(manager, await send(manager, twins));
  expect(await pagesOf(site)).toMatchObject([{ species: 'dog' }]);

  const { pets } = await offerOf(manager, twins);
  expect(pets).toMatchObject([{ petType: 'cat', doubts: [expect.stringContaining('already a page')] }]);
  const tick = () => manager.post('/practice/import', { pet: JSON.stringify(pets[0]) });
  await Promise.all([tick(), tick()]);
  expect(await pagesOf(site)).toHaveLength(2);
  expect(await offerOf(manager, twins)).toMatchObject({ pets: [], madeCount: 2 });
});

test('a pet that seems to have a page can be chosen as another pet, and is then made once', async () => {
  const { site, manager } = await setUp();
  await preparePageAt(manager);
  const file = 'Pet,Species,DOD\nBella,Dog,2024-03-03';
  const preview = await send(manager, file);
  expect((await make(manager, preview)).text).toContain('Please choose at least one pet');

  const pet = parse(preview.body).querySelector('#pets-form [name=pet]').getAttribute('value');
  await Promise.all([1, 2].map(() => manager.post('/practice/import', { pet })));
  await make(manager, await send(manager, file));
  expect(await pagesOf(site)).toHaveLength(2);
});

test('without scripts, questions are answered by sending the file again, and refusals say why', async () => {
  const { site, manager } = await setUp();
  const file = 'Client,Called,DOD\nOkonkwo,Bella,03/04/2024\nOkonkwo,Old,03/04/2019';
  const answer = (page, ...fields) => send(manager, file, [...readForm(page.body, 'file-form'), ...fields]);
  const unmatched = await send(manager, file);
  expect(unmatched.text).toContain('Please choose the column with the pet’s name');
  const asked = await answer(unmatched, ['column.name', '1']);
  expect(asked.text).toMatch(/Row 2 has “03\/04\/2024”.*March 4, 2024.*April 3, 2024/);
  const shown = await answer(asked, ['order', 'day']);
  expect(shown.text).toMatch(/Bella Other · Died Apr 3, 2024.*1 death before Mar 4, 2024/);
  expect((await answer(shown, ['from', ''])).text).toContain('Died Apr 3, 2019');
  expect((await answer(shown, ['from', 'lately'])).text).toContain('We couldn’t read that date');

  const tooLarge = await send(manager, Buffer.alloc(21 * 1024 * 1024, 'a,b\n'));
  expect([tooLarge.status, tooLarge.text]).toEqual([413, expect.stringContaining('larger than 20 MB')]);
  const pet = {
    row: 7,
    name: 'Max',
    petType: 'cat',
    passingDate: '2999-01-01',
    birthDate: '',
    madeBefore: 0,
  };
  expect((await manager.post('/practice/import', { pet: JSON.stringify(pet) })).text).toMatch(
    /Row 7: .* future/,
  );
  expect((await manager.post('/practice/import', { pet: '{' })).status).toBe(400);
  expect(await pagesOf(site)).toEqual([]);
});

test('reading is limited for each account, and making pages for the practice', async () => {
  const { site, manager } = await setUp();
  const colleague = await addStaff(site, manager);
  const preview = await send(manager, december);
  const setCount = (name, hits) =>
    site.db.updateTable('rate_limits').set({ hits }).where('key', 'like', `${name}:%`).execute();
  const expectLimited = ({ status, headers, body }, words) => {
    expect([status, headers.has('retry-after'), body]).toEqual([429, true, expect.stringContaining(words)]);
  };

  await setCount('practice-import-read', 120);
  expectLimited(await send(manager, december), '120 times an hour. Please');
  expectLimited(await manager.post('/practice/import/preview', fileForm(december)), '120 times');
  expect((await send(colleague, december)).status).toBe(200);

  const pet = new URLSearchParams(readForm(preview.body, 'pets-form')).get('pet');
  const tooMany = new URLSearchParams(Array(101).fill(['pet', pet]));
  expect((await manager.post('/practice/import', tooMany)).text).toContain('up to 100 pets at a time');
  await manager.post('/practice/import', { pet });
  await setCount('practice-import-pages', 30);
  expectLimited(await make(colleague, preview), '30 times an hour. Please');
  expect(await pagesOf(site)).toHaveLength(1);
});
