import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { exportedColumns, tablesLeftOut } from '~/features/keepsakes/export/exported-columns';
import { everyFieldForm } from '../editor/every-field';
import { fixture, livePhotoId } from '../media/recordings/steps';
import { setPagePassword } from '../support/family';
import { livePhotoStill } from '../support/live-photo-still';
import {
  addPhoto,
  edit,
  filesForm,
  publish,
  reply,
  rowsOf,
  scripted,
  sendTribute,
  shareMemory,
  sharePhotos,
} from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { openSite } from '../support/start-site';
import { downloadCopy, importCopy } from './import-steps';

const columns = Object.entries(exportedColumns).flatMap(([table, policies]) =>
  Object.entries(policies).map(([column, policy]) => ({ table, column, policy, name: `${table}.${column}` })),
);

/** The rows of a memorial with nothing chosen, of one with everything chosen, and of that one's import. */
let plain, full, imported;
/** The same for a living pet's page, which has what a memorial cannot. */
let living, importedLiving;
let exported, schema;
const sites = [];

beforeAll(async () => {
  for (let count = 0; count < 2; count++) sites.push(await openSite({ FFMPEG_PATH: 'off' }));
  const [home, elsewhere] = sites;
  const owner = await home.visitor().register();
  const memorial = await fullMemorial(home, owner);
  full = await rowsOfMemorial(home, memorial);
  plain = await rowsOfMemorial(home, await plainMemorial(home, owner));
  schema = await home.db.introspection.getTables();

  const { zip, copy } = await downloadCopy(owner, memorial);
  exported = copy;
  const [arrived] = await importCopy(await elsewhere.visitor().register(), zip);
  imported = await rowsOfMemorial(elsewhere, arrived);

  const page = await publish(owner, { stillWithUs: 'on', privacy: 'unlisted' });
  await sendTribute(home.visitor(), page, { intent: 'send-love', key: randomUUID() });
  living = await rowsOfMemorial(home, page);
  const [moved] = await importCopy(
    await elsewhere.visitor().register(),
    (await downloadCopy(owner, page)).zip,
  );
  importedLiving = await rowsOfMemorial(elsewhere, moved);
});

afterAll(() => Promise.all(sites.map((site) => site.close())));

async function plainMemorial(site, owner) {
  const memorial = await publish(owner, { petType: '' });
  await addPhoto(owner, memorial, await jpegPhoto({ width: 20, height: 20 }));
  await shareMemory(owner, memorial, 'A plain memory', 'Alex');
  await sendTribute(site.visitor(), memorial, { intent: 'candle', key: randomUUID() });
  return memorial;
}

/** Gives each exported column, in at least one row, a value that the plain memorial does not have. */
async function fullMemorial(site, owner) {
  const memorial = await publish(owner, { guestPosts: 'approve' });
  await sharePhotos(site.visitor(), memorial, 'At the lake', {
    'lake.jpg': await jpegPhoto({ width: 30, height: 30 }),
  });
  const answered = await sharePhotos(owner, memorial, 'On the stairs', {
    'stairs.jpg': await jpegPhoto({ width: 34, height: 30 }),
  });
  await reply(owner, memorial, answered, 'Every morning.');
  for (const intent of ['love', 'add-to-album'])
    await sendTribute(owner, memorial, { intent, memory: answered.id });
  await sendTribute(owner, memorial, { intent: 'thanks', name: 'Ann', text: 'Thank you all.' });
  for (const intent of ['candle', 'candle', 'flower'])
    await sendTribute(site.visitor(), memorial, { intent, key: randomUUID() });
  const [june, key] = [site.visitor(), randomUUID()];
  await sendTribute(june, memorial, { intent: 'flower', key });
  await sendTribute(june, memorial, {
    intent: 'dedication',
    offering: 'flower',
    key,
    name: 'June',
    text: 'Run on.',
  });

  const garden = await addPhoto(
    owner,
    memorial,
    await jpegPhoto({ width: 70, height: 40, takenOn: '2015-06-01T10:11:12' }),
  );
  const nap = await addPhoto(owner, memorial, await jpegPhoto({ width: 60, height: 40 }), 'nap.jpg');
  const last = await addPhoto(owner, memorial, await jpegPhoto({ width: 50, height: 40 }), 'last.jpg');
  const others = {
    'purr.mp3': fixture('purr.mp3'),
    'live.jpg': await livePhotoStill(livePhotoId),
    'live.mov': fixture('live.mov'),
  };
  await owner.post(`${memorial.path}/upload?album&capture=sound`, filesForm(others), scripted);
  for (const change of [
    { intent: 'rotate', item: garden.id, rotation: '90' },
    { intent: 'focus', item: garden.id, x: '20', y: '70' },
    { intent: 'describe', item: nap.id, caption: 'Asleep', date: 'June 2020' },
    { intent: 'cover', item: nap.id },
    { intent: 'star', item: nap.id },
    { intent: 'frame', item: nap.id, x: '41.25', y: '57.07', zoom: '1.35' },
    { intent: 'move', item: last.id, to: '1' },
    { intent: 'veil', item: last.id },
  ])
    await owner.post(`${memorial.path}/album`, change);
  await site.db.updateTable('media').set({ from_family: 1 }).where('id', '=', last.id).execute();

  await owner.post(`${memorial.path}/book/photos/save`, { pick: nap.id, was: garden.id });
  await owner.post(`${memorial.path}/book/memories/save`, { was: answered.id });

  for (const change of [
    { part: 'pictures', intent: 'take-out', id: garden.id },
    { part: 'memories', intent: 'restore', order: answered.id },
    { part: 'words', opening: 'For our girl', candles: 'off' },
    { part: 'music', music: 'piece:waltz' },
    { part: 'page', intent: 'put-on', privacy: 'public' },
    { part: 'format' },
  ])
    await owner.post(`${memorial.path}/film`, { ...change, format: 'wide' });

  await edit(owner, memorial, { privacy: 'private' });
  await shareMemory(owner, memorial, 'Just between us');
  await edit(owner, memorial, everyFieldForm);
  await setPagePassword(owner, memorial, 'under the willow');
  return memorial;
}

/** Sorted by content, so that the same rows are in the same order on both sites. */
async function rowsOfMemorial(site, { id }) {
  await site.worker.drain();
  const contentOf = (row) => row.sha256 ?? row.text ?? '';
  const rows = {};
  for (const table of Object.keys(exportedColumns)) {
    const belongs =
      table === 'files'
        ? (file) => file.variant === 'original' && rows.media.some((item) => item.id === file.media_id)
        : (row) => (row.memorial_id ?? row.id) === id;
    rows[table] = (await rowsOf(site, table))
      .filter(belongs)
      .sort((a, b) => contentOf(a).localeCompare(contentOf(b)));
  }
  return rows;
}

const valuesOf = (rows, { table, column }) => rows[table].map((row) => row[column]);

test('the declaration names every column of its tables, and every other table', () => {
  const inDatabase = schema.flatMap((table) =>
    table.columns.map(({ name }) => ({ table: table.name, name })),
  );
  const ofExportedTables = inDatabase.filter(({ table }) => table in exportedColumns);
  expect(columns.map(({ name }) => name).sort()).toEqual(
    ofExportedTables.map(({ table, name }) => `${table}.${name}`).sort(),
  );
  const others = schema.map(({ name }) => name).filter((name) => !(name in exportedColumns));
  expect(Object.keys(tablesLeftOut).sort()).toEqual(others.sort());
});

test.each(columns.filter(({ policy }) => policy === 'exported'))(
  '$name survives an export and an import',
  (column) => {
    const chosen = [...valuesOf(full, column), ...valuesOf(living, column)].filter(
      (value) => !valuesOf(plain, column).includes(value),
    );
    expect(chosen, 'Give this column a value in `fullMemorial`, or losing it would go unnoticed').not.toEqual(
      [],
    );
    expect(valuesOf(imported, column)).toEqual(valuesOf(full, column));
    expect(valuesOf(importedLiving, column)).toEqual(valuesOf(living, column));
  },
);

const find = (rows, id) => rows.find((row) => row.id === id);
const hashesOfFiles = ({ files, media }) => files.map((file) => find(media, file.media_id).sha256);

/** What each `exportedAs` column means, in terms that do not depend on a site's ids. */
const meanings = {
  'books.choices': ({ books, media, memories }) => {
    const { photos, memories: picks } = JSON.parse(books[0].choices);
    return [media.map(({ id }) => photos[id]), memories.map(({ id }) => picks[id])];
  },
  'films.choices': ({ films, media, memories }) =>
    JSON.parse(
      films[0].choices,
      (_, value) => find(media, value)?.filename ?? find(memories, value)?.text ?? value,
    ),
  'memorials.cover_id': ({ memorials, media }) => find(media, memorials[0].cover_id).filename,
  'media.place': ({ media }) => media.toSorted((a, b) => a.place - b.place).map(({ filename }) => filename),
  'media.collection': ({ media }) => media.map(({ filename, collection }) => [filename, collection]),
  'media.memory_id': ({ media, memories }) => media.map((item) => find(memories, item.memory_id)?.text),
  'media.motion_id': ({ media }) => media.map((item) => find(media, item.motion_id)?.filename),
  'memories.reply_to': ({ memorials, memories }) =>
    memories.map(({ text, reply_to }) => [
      text,
      reply_to === memorials[0].id || find(memories, reply_to)?.text,
    ]),
  'files.media_id': hashesOfFiles,
  'files.variant': ({ files }) => files.map(({ variant, sha256 }) => [variant, sha256]),
};

test.each(columns.filter(({ policy, name }) => policy.exportedAs && name !== 'memorials.privacy'))(
  '$name means the same after an export and an import',
  ({ name }) => {
    expect(Object.keys(meanings), 'Say what this column means').toContain(name);
    expect(meanings[name](imported)).toEqual(meanings[name](full));
  },
);

test('the privacy is exported, and an imported memorial starts as private', () => {
  expect([exported.settings.privacy, imported.memorials[0].privacy]).toEqual(['unlisted', 'private']);
});

test('no id, hash or key from a column that is left out is in the export', () => {
  // A shorter value, such as a flag or a time, could be there by chance.
  const isDistinctive = (value) => typeof value === 'string' && value.length >= 32;
  const checked = columns.filter(
    (column) => column.policy.leftOut && valuesOf(full, column).some(isDistinctive),
  );
  expect(checked.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['memorials.password_hash', 'memories.writer', 'files.key']),
  );

  const json = JSON.stringify(exported);
  const leaked = checked.filter((column) =>
    valuesOf(full, column).some((value) => isDistinctive(value) && json.includes(value)),
  );
  expect(leaked.map(({ name }) => name)).toEqual([]);
});
