import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addPhoto, publish } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { openSite } from '../support/start-site';
import { boxesOf, insertMemories } from './book-steps';

let site, owner;
beforeAll(async () => {
  site = await openSite();
  owner = await site.visitor().register();
});
afterAll(() => site.close());

/** One real photo's row, repeated. */
async function albumOf(count) {
  const memorial = await publish(owner, { privacy: 'public' });
  const { id } = await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  const row = await site.db.selectFrom('media').selectAll().where('id', '=', id).executeTakeFirst();
  const copies = Array.from({ length: count - 1 }, (_, at) => ({
    ...row,
    id: randomUUID(),
    sha256: randomUUID(),
    fingerprint: null,
    position: row.position + at + 1,
  }));
  await site.db.insertInto('media').values(copies).execute();
  return { ...memorial, ids: [id, ...copies.map((copy) => copy.id)] };
}

const setMedia = (ids, columns) => site.db.updateTable('media').set(columns).where('id', 'in', ids).execute();
const inBook = async (memorial, list = 'photos') =>
  (await boxesOf(owner, memorial, list, '?show=chosen')).checked;
const formOf = (fields) =>
  new URLSearchParams(
    Object.entries(fields).flatMap(([name, values]) => [values].flat().map((value) => [name, value])),
  );
const save = (memorial, list, fields) => owner.post(`${memorial.path}/book/${list}`, formOf(fields));

test('stars are the default, and the best of the rest fill in while there are few', async () => {
  const album = await albumOf(70);
  await setMedia(album.ids.slice(-2), { starred: 1 });
  expect(await inBook(album)).toHaveLength(30);
  expect(await inBook(album)).toEqual(expect.arrayContaining(album.ids.slice(-2)));
  await setMedia(album.ids.slice(-12), { starred: 1 });
  expect(await inBook(album)).toEqual(album.ids.slice(-12));
  expect((await boxesOf(owner, album, 'photos', '?page=2')).all).toEqual(album.ids.slice(60));
});

test('a save changes only what that person changed, and later stars and veils still count', async () => {
  const album = await albumOf(14);
  const [first, second, third, ...stars] = album.ids;
  await setMedia(stars, { starred: 1 });
  const turned = await save(album, 'photos', {
    was: stars,
    pick: [first, second, ...stars.slice(1)],
    go: '2',
  });
  expect(turned.location).toBe(`${album.path}/book/photos?page=2`);
  const stale = await save(album, 'photos', { was: stars, pick: stars.slice(0, -1), go: 'done' });
  expect(stale.location).toBe(`${album.path}/print/book`);
  await setMedia([third], { starred: 1 });
  await setMedia([second], { veiled: 1 });
  expect(await inBook(album)).toEqual([first, third, ...stars.slice(1, -1)]);

  await save(album, 'photos', { intent: 'reset' });
  expect(await inBook(album)).toEqual([third, ...stars]);
});

test('a full book says so, and has room again once a memory is taken out', async () => {
  const memorial = await publish(owner);
  const ids = await insertMemories(site, memorial, Array(202).fill({ text: 'Good girl.' }));
  expect(await inBook(memorial, 'memories')).toEqual(ids.slice(0, 200));
  const refused = await save(memorial, 'memories', { pick: ids[201], go: 'done' });
  expect([refused.status, refused.text]).toEqual([
    422,
    expect.stringContaining('Take one out to add another'),
  ]);
  await save(memorial, 'memories', { was: ids[0], pick: ids[201] });
  expect(await inBook(memorial, 'memories')).toEqual([...ids.slice(1, 200), ids[201]]);
});

test('what cannot be printed in this book is not stored', async () => {
  const [memorial, other] = [await publish(owner), await publish(owner)];
  const [hidden] = await insertMemories(site, memorial, [{ text: 'Hidden', status: 'hidden' }]);
  const [elsewhere] = await insertMemories(site, other, [{ text: 'Elsewhere' }]);
  await save(memorial, 'memories', { pick: [hidden, elsewhere, '\0', '__proto__'], was: randomUUID() });
  const row = await site.db
    .selectFrom('books')
    .selectAll()
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();
  expect(JSON.parse(row.choices)).toEqual({ photos: {}, memories: {} });
});
