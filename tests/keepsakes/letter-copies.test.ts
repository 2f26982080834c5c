import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { lettersExportSchema } from '~/features/keepsakes/export/letters/letters-format';
import { daysAgo, runJob } from '../dashboard/steps';
import { letIn } from '../support/family';
import { writeLetter } from '../support/letters';
import { filesOnDisk, publish, rowsOf } from '../support/memorials';
import { accountOf } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { plantLetter } from '../support/planted-letter';
import { startSite } from '../support/start-site';
import { downloadCopy, importCopy, sendCopy, sha256, zipOf } from './import-steps';
import { unzip } from './unzip';

const jsonName = 'private-letters/letters.json';
const text = 'Dear Bella,\n\n<b>مرحبا</b> "🐾" ],';
const isInFolder = ([name]) => name.startsWith('private-letters/');

async function setUp() {
  const site = await startSite();
  const [owner, newcomer] = [await site.visitor().register(), await site.visitor().register()];
  const memorial = await publish(owner, { privacy: 'unlisted' });
  const photo = await jpegPhoto({ width: 60, height: 40 });
  await writeLetter(owner, memorial, text, { photo, writtenOn: daysAgo(9).slice(0, 10) });
  const { id: newcomerId } = await accountOf(site, newcomer);
  const lettersOf = (userId) =>
    site.db
      .selectFrom('letters')
      .leftJoin('letter_photos', 'letter_id', 'id')
      .select([
        'memorial_id',
        'pet_name',
        'text',
        'written_on',
        'is_draft',
        'created_at',
        'updated_at',
        'width',
      ])
      .where('user_id', '=', userId)
      .orderBy('written_on')
      .orderBy('created_at')
      .execute();
  const { id: ownerId } = await accountOf(site, owner);
  return { site, owner, ownerId, newcomer, newcomerId, memorial, lettersOf };
}

test('letters come back from a complete copy, once however often it is sent, and it imports without their folder', async () => {
  const { site, owner, ownerId, newcomer, newcomerId, memorial, lettersOf } = await setUp();
  await writeLetter(owner, memorial, 'I meant to say', { draft: true });
  for (let day = 20; day < 60; day++)
    await plantLetter(site, ownerId, memorial, { written_on: daysAgo(day).slice(0, 10) });
  const { zip, files } = await downloadCopy(owner, memorial);

  const { photo } = lettersExportSchema.parse(JSON.parse(files[jsonName])).letters.at(-2);
  expect(sha256(files[`private-letters/${photo.path}`])).toBe(photo.sha256);
  const page = String(files['private-letters/letters.html']);
  expect(page).toContain('Dear Bella,\n\n&lt;b&gt;مرحبا&lt;/b&gt;');
  expect(page).toContain(`src="${photo.path}"`);

  const key = randomUUID();
  const [[imported]] = await Promise.all([1, 2].map(() => importCopy(newcomer, zip, key)));
  await importCopy(newcomer, zip, key);
  const expected = (await lettersOf(ownerId)).map((letter) => ({ ...letter, memorial_id: imported.id }));
  expect(await lettersOf(newcomerId)).toEqual(expected);
  await site.worker.drain();
  expect(await filesOnDisk(site)).toHaveLength(2);

  const rest = Object.fromEntries(Object.entries(files).filter((entry) => !isInFolder(entry)));
  expect(String(rest['memorial.json'])).not.toMatch(/letter/i);
  expect(await importCopy(newcomer, await zipOf(rest))).toHaveLength(1);
  expect(await lettersOf(newcomerId)).toEqual(expected);
});

test('an account’s copy has one folder for all its letters, and those whose page it lacks come back without one', async () => {
  const { site, owner, newcomer, newcomerId, lettersOf } = await setUp();
  const friend = await site.visitor().register();
  const friends = await publish(friend, { petName: 'Max', privacy: 'unlisted' });
  await letIn(friend, friends, 'co-owner', owner);
  await writeLetter(owner, friends, 'Dear Max');
  const { bytes } = await owner.get('/account/copy');

  const [imported] = await importCopy(newcomer, bytes);
  expect(await lettersOf(newcomerId)).toMatchObject([
    { text, memorial_id: imported.id, width: 60 },
    { text: 'Dear Max', pet_name: 'Max', memorial_id: null },
  ]);

  const folder = [...(await unzip(bytes))].filter(isInFolder).map(([name, { content }]) => [name, content]);
  const [alone, key] = [await zipOf(Object.fromEntries(folder)), randomUUID()];
  for (let sent = 0; sent < 2; sent++) expect(await importCopy(friend, alone, key)).toEqual([]);
  expect((await friend.get('/letters')).text).toContain('Dear Max');
  expect(await rowsOf(site, 'letters')).toHaveLength(6);
});

test('a letter that the form would refuse, or a damaged file, stops the whole import and leaves nothing', async () => {
  const { site, owner, newcomer, memorial } = await setUp();
  const { files } = await downloadCopy(owner, memorial);
  const copy = JSON.parse(files[jsonName]);
  const [letter] = copy.letters;
  const withJson = (changes) => ({ [jsonName]: JSON.stringify({ ...copy, ...changes }) });
  const withLetter = (changes) => withJson({ letters: [letter, { ...letter, ...changes }] });
  const notPhoto = { ...letter.photo, path: 'letters.html' };
  const html = files['private-letters/letters.html'];

  for (const [changed, message] of [
    [withLetter({ text: 'a'.repeat(20_001) }), 'letters[1]: A letter can be up to 20,000 characters'],
    [withLetter({ text: ' ', photo: null }), 'It has no words'],
    [withLetter({ petName: 'a'.repeat(81) }), 'up to 80 characters'],
    [withLetter({ writtenOn: '2024-02-30' }), 'letters[1].writtenOn'],
    [withLetter({ photo: { ...letter.photo, path: '../../../etc/passwd' } }), 'is missing from this zip'],
    [
      withLetter({ photo: { ...letter.photo, sha256: '0'.repeat(64) } }),
      'was changed after the copy was made',
    ],
    [
      withLetter({ photo: { ...notPhoto, bytes: html.length, sha256: sha256(html) } }),
      'is not an image file',
    ],
    [withJson({ letters: Array(5001).fill({ ...letter, photo: null }) }), 'more than 5,000 letters'],
    [withJson({ version: 2 }), 'a newer version'],
    [{ [jsonName]: String(files[jsonName]).slice(0, -30) }, 'letters.json in this zip is damaged'],
  ]) {
    const response = await sendCopy(newcomer, await zipOf({ ...files, ...changed }));
    expect(response.json().message).toContain(message);
  }
  await site.worker.drain();
  for (const table of ['letters', 'memorials']) expect(await rowsOf(site, table)).toHaveLength(1);
  expect(await filesOnDisk(site)).toHaveLength(1);
});

test('the letters of an import that never finished are erased a day later', async () => {
  const { site, owner, ownerId, newcomer, newcomerId, memorial, lettersOf } = await setUp();
  const { files } = await downloadCopy(owner, memorial);
  const alone = await zipOf(Object.fromEntries(Object.entries(files).filter(isInFolder)));
  // The hand-over fails, since it would give the newcomer a second letter with the same words.
  await plantLetter(site, newcomerId, memorial, { text });
  await sql`create unique index no_repeats on letters (user_id, text)`.execute(site.db);
  expect((await sendCopy(newcomer, alone)).status).toBe(500);

  await runJob(site, 'clear-empty-guests');
  expect(await rowsOf(site, 'letters')).toHaveLength(3);
  await site.db
    .updateTable('users')
    .set({ updated_at: daysAgo(2) })
    .execute();
  await runJob(site, 'clear-empty-guests');
  expect(await rowsOf(site, 'letters')).toHaveLength(2);
  expect(await lettersOf(ownerId)).toHaveLength(1);
  expect(await filesOnDisk(site)).toHaveLength(1);
});
