import { afterAll, beforeAll, expect, test } from 'vitest';
import { filmChangeLimit } from '~/features/keepsakes/film/editor/submit-film-change.server';
import { seedMemories } from '../dashboard/steps';
import { fixture } from '../media/recordings/steps';
import { edit, filesForm, publish, scripted, shareMemory } from '../support/memorials';
import { openSite } from '../support/start-site';
import { filmWithPhotos } from './film-steps';

let site;
beforeAll(async () => {
  site = await openSite({ FFMPEG_PATH: 'off' });
});
afterAll(() => site.close());

test('a guest with no photos has a film, and looking at it stores nothing', async () => {
  const guest = await site.visitor().continueAsGuest();
  const memorial = await publish(guest);
  const { text } = await guest.get(`${memorial.path}/film`);
  expect(text).toContain('Play film');
  expect(text).toContain('Add photos of Bella to the film');
  expect(
    await site.db.selectFrom('films').select('choices').where('memorial_id', '=', memorial.id).execute(),
  ).toEqual([]);
});

test('a change to the pictures can be repeated or undone, and leaves another tab’s change alone', async () => {
  const { ids, change, choose, stored } = await filmWithPhotos(site, 4);
  const [a, b, c, d] = ids;
  const pictures = (form) => change({ part: 'pictures', ...form });
  const order = async () => (await stored()).choices.pictures.tall;
  await choose([a, c, d]);

  await pictures({ intent: 'add', id: b });
  expect(await order(), 'an added picture takes its place in the life').toEqual([a, b, c, d]);
  for (let times = 0; times < 2; times++)
    await pictures({ intent: 'earlier', id: d, order: `${a} ${c} ${d}` });
  expect(await order()).toEqual([a, b, d, c]);

  const { body } = await pictures({ intent: 'take-out', id: d });
  expect(await order()).toEqual([a, b, c]);
  expect(body).toContain('name="at" value="2"');
  for (let times = 0; times < 2; times++) await pictures({ intent: 'add', id: d, at: '2' });
  expect(await order()).toEqual([a, b, d, c]);
  expect((await stored()).choices.pictures.wide).toBeNull();

  expect((await choose([a])).status, 'a late Undo does not replace a newer choice').toBe(409);
  expect((await pictures({ intent: 'automatic' })).body).toContain(
    `name="order" value="${[a, b, d, c].join(' ')}"`,
  );
  expect(await order()).toBeNull();
});

test('a full film, a veiled photo and another memorial’s photo are refused', async () => {
  const { owner, memorial, ids, change, choose, stored } = await filmWithPhotos(site, 12);
  const add = (id) => change({ part: 'pictures', intent: 'add', id });
  await owner.post(`${memorial.path}/album`, { intent: 'veil', item: ids[11] });
  await choose(ids.slice(0, 9));
  for (const id of [ids[11], (await filmWithPhotos(site, 1)).ids[0]])
    expect((await add(id)).status).toBe(409);
  await add(ids[9]);
  const full = await add(ids[10]);
  expect([full.status, full.text]).toEqual([409, expect.stringContaining('holds up to 10 pictures')]);
  expect((await stored()).choices.pictures.tall).toEqual(ids.slice(0, 10));

  const album = await owner.get(`${memorial.path}/film?pictures=1`);
  expect(album.body).toContain(ids[10]);
  expect(album.body).not.toContain(ids[11]);
  expect(album.text).toContain('Pictures from the last days are not offered');
});

test('words follow the page until they are changed, and an old tab overwrites nothing unasked', async () => {
  const { owner, memorial, change, stored } = await filmWithPhotos(site, 0);
  const opened = { opening: 'In loving memory of', lines: 'She loved the lake.', candles: 'on' };
  const was = Object.fromEntries(Object.entries(opened).map(([name, text]) => [`was.${name}`, text]));
  const save = (form) => change({ part: 'words', ...opened, ...was, ...form });

  await save({ opening: 'For our girl', candles: 'off' });
  await edit(owner, memorial, { tribute: 'She loved the sea.' });
  await save({ closing: '' });
  expect((await stored()).choices).toMatchObject({
    words: { opening: 'For our girl', lines: null, closing: '' },
    withCandles: false,
  });

  const late = await save({ opening: 'Remembering', lines: 'Run on,\r\n\r\nsweet girl.' });
  expect([late.status, late.text]).toEqual([409, expect.stringContaining('changed to “For our girl”')]);
  expect(late.body).toContain('value="Remembering"');
  expect(late.body).toContain('name="was.opening" value="For our girl"');
  await save({ opening: 'Remembering', 'was.opening': 'For our girl', lines: 'Run on,\r\n\r\nsweet girl.' });
  expect((await stored()).choices.words).toMatchObject({
    opening: 'Remembering',
    lines: 'Run on,\nsweet girl.',
  });

  const long = await save({ closing: 'x'.repeat(103) });
  expect([long.status, long.text]).toEqual([422, expect.stringContaining('Please shorten it by 3.')]);
  expect(long.body).toContain('x'.repeat(103));

  await save({ 'was.opening': 'Remembering' });
  expect((await stored()).choices.words.opening).toBeNull();
});

test('memories are chosen a page at a time, and what the video cannot draw is named', async () => {
  const { owner, memorial, change } = await filmWithPhotos(site, 0, { privacy: 'private' });
  await seedMemories(
    site,
    memorial,
    Array.from({ length: 10 }, (_, at) => ({ text: `Walk ${at}`, created_at: '2020-01-01T00:00:00.000Z' })),
  );
  const { id } = await shareMemory(owner, memorial, 'Between us \u{13000}', 'Ann');
  expect((await owner.get(`${memorial.path}/film?memories=1`)).text).not.toContain('Between us');
  expect((await owner.get(`${memorial.path}/film?memories=9`)).text).toMatch(
    /Between us .* For the owners only/,
  );

  const { text } = await change({ part: 'memories', intent: 'add', id });
  expect(text).toContain('The memory from Ann “\u{13000}”');
});

test('a sound from the album can be the music, and a short one is said to end early', async () => {
  const { owner, memorial, ids, change, stored } = await filmWithPhotos(site, 1);
  const sent = await owner.post(
    `${memorial.path}/upload?album`,
    filesForm({ 'purr.mp3': fixture('purr.mp3') }),
    scripted,
  );
  const { id } = sent.json().results[0].photo;
  expect((await change({ part: 'music', music: `sound:${id}` })).text).toContain('shorter than the film');
  for (const music of [`sound:${ids[0]}`, 'piece:anthem'])
    expect((await change({ part: 'music', music })).status).toBeGreaterThan(400);
  expect((await stored()).choices.music).toEqual({ kind: 'sound', id });
});

test('a stored choice that cannot be read leaves the others', async () => {
  const { memorial, stored } = await filmWithPhotos(site, 0);
  const choices = JSON.stringify({
    words: { opening: 'For' },
    music: { kind: 'piece', id: 'anthem' },
    pictures: 3,
  });
  await site.db.insertInto('films').values({ memorial_id: memorial.id, choices }).execute();
  expect((await stored()).choices).toMatchObject({
    words: { opening: 'For', lines: null },
    music: null,
    pictures: { tall: null },
  });
});

test('past the limit on changes, typed words come back unsaved', async () => {
  const { change, stored } = await filmWithPhotos(site, 0);
  await change({ part: 'music', music: 'none' });
  await site.db
    .updateTable('rate_limits')
    .set({ hits: filmChangeLimit.allowed })
    .where('key', 'like', 'film-change:%')
    .execute();
  const { status, headers, body } = await change({ part: 'words', opening: 'For our girl' });
  expect([status, headers.has('retry-after'), body.includes('value="For our girl"')]).toEqual([
    429,
    true,
    true,
  ]);
  expect((await stored()).choices.words.opening).toBeNull();
});
