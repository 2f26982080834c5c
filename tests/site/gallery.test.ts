import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { publicMemorials } from '~/features/memorials/queries/list-memorials.server';
import { addPhoto, edit, publish, saveDraft, sendTribute } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

async function look(visitor, path = '/gallery') {
  const response = await visitor.get(path);
  expect(response.status, path).toBe(200);
  const page = parse(response.body);
  const attribute = (selector, name) => page.querySelector(selector)?.getAttribute(name);
  return {
    body: response.body,
    text: response.text,
    names: page.querySelectorAll('article h2').map((heading) => heading.text),
    newer: attribute('a[rel=prev]', 'href'),
    older: attribute('a[rel=next]', 'href'),
    title: page.querySelector('title').text,
    description: attribute('meta[name=description]', 'content'),
    canonical: attribute('link[rel=canonical]', 'href'),
    robots: attribute('meta[name=robots]', 'content'),
  };
}

const search = async (visitor, q) => (await look(visitor, `/gallery?${new URLSearchParams({ q })}`)).names;
const locations = ({ body }) => [...body.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
const publishPublic = (owner, petName, fields = {}) =>
  publish(owner, { petName, privacy: 'public', ...fields });

async function siteWithOwner() {
  const site = await startSite();
  return { site, owner: await site.visitor().register(), visitor: site.visitor() };
}

/** "Pet 0" is the oldest. Five at a time share a moment, so that pages end among ties. */
async function insertMany(site, from, to) {
  const { id: owner_id } = await site.db.selectFrom('users').select('id').executeTakeFirstOrThrow();
  const rows = Array.from({ length: to - from }, (_, at) => {
    const number = from + at;
    const time = new Date(Date.UTC(2024, 0, 1, 0, Math.floor(number / 5))).toISOString();
    return {
      id: String(number).padStart(8, '0') + randomUUID().slice(8),
      owner_id,
      name: `Pet ${number}`,
      search_name: `pet ${number}`,
      species: number % 2 ? 'cat' : 'dog',
      privacy: 'public',
      created_at: time,
      updated_at: time,
      published_at: time,
    };
  });
  for (let at = 0; at < rows.length; at += 1000) {
    await site.db
      .insertInto('memorials')
      .values(rows.slice(at, at + 1000))
      .execute();
  }
}

test('only published public memorials of accounts are in the gallery and the sitemap, whoever asks', async () => {
  const { site, owner, visitor } = await siteWithOwner();
  const shown = await publishPublic(owner, 'Shown', { customUrl: 'shown' });
  const photo = await addPhoto(owner, shown, await jpegPhoto());
  await publish(owner, { petName: 'Hidden unlisted', privacy: 'unlisted' });
  await publish(owner, { petName: 'Hidden private', privacy: 'private' });
  await saveDraft(owner, { petName: 'Hidden draft', privacy: 'public' });
  const deleted = await publishPublic(owner, 'Hidden deleted');
  await site.db
    .updateTable('memorials')
    .set({ deleted_at: new Date().toISOString() })
    .where('id', '=', deleted.id)
    .execute();
  const guest = await site.visitor().register();
  await publishPublic(guest, 'Hidden guest');
  await site.db.updateTable('users').set({ is_guest: 1 }).where('email', '=', guest.email).execute();
  const inSitemap = async () =>
    locations(await visitor.get('/sitemap.xml')).filter((url) => url.includes('/memorial/'));

  for (const person of [visitor, owner]) {
    const page = await look(person);
    expect(page.names).toEqual(['Shown']);
    expect(page.body).toContain(photo.path);
    expect(page.body).not.toContain('Hidden');
    expect(await search(person, 'hidden')).toEqual([]);
  }
  expect(visitor.cookies.size).toBe(0);
  expect(await inSitemap()).toEqual([`${site.url}/memorial/shown`]);

  await edit(owner, shown, { privacy: 'private' });
  expect((await look(visitor)).text).toContain('No memorials here yet');
  expect(await inSitemap()).toEqual([]);
});

test('the newest comes first, whatever candles or edits an older one gets', async () => {
  const { owner, visitor } = await siteWithOwner();
  const first = await publishPublic(owner, 'First');
  await publishPublic(owner, 'Second');
  expect((await sendTribute(visitor, first, { intent: 'candle', key: randomUUID() })).status).toBe(200);
  await edit(owner, first, { tribute: 'Always first to the door.' });

  const page = await look(visitor);
  expect(page.names).toEqual(['Second', 'First']);
  expect(page.text).not.toMatch(/\d candle/);
});

test('a search finds any part of a name, ignoring case and accents in any script, and follows a renaming', async () => {
  const { owner, visitor } = await siteWithOwner();
  const searches = {
    Zoë: ['zoe', 'ZOË', 'oe\u0308', ' ｚｏｅ '],
    Ёжик: ['ЕЖИК', 'жи'],
    Οδυσσέας: ['ΟΔΥΣΣΕΑΣ', 'οδυς'],
    Straße: ['STRASSE'],
    Işık: ['ISIK'],
    'Mướp Đen': ['muop  den'],
    مِشْمِش: ['مشمش'],
    ポチ: ['ﾎﾟﾁ', 'チ'],
    'O’Malley': ["o'm", 'omalley', 'O Malley'],
    'Mr. Whiskers': ['Mr Whiskers', 'mr.whiskers'],
    'Mary-Jane': ['Mary Jane', 'maryjane', 'Mary–Jane'],
    'Billy Bob': ['Billy-Bob'],
    'B.J.': ['BJ'],
    Kaʻili: ["ka'ili", 'kaili'],
    'Salt & Pepper': ['salt and pepper', 'salt pepper'],
  };
  for (const name of Object.keys(searches)) await publishPublic(owner, name);
  for (const [name, queries] of Object.entries(searches)) {
    for (const query of queries) expect(await search(visitor, query), query).toEqual([name]);
  }

  await edit(owner, await publishPublic(owner, 'Before'), { petName: 'Après' });
  expect(await search(visitor, 'before')).toEqual([]);
  expect(await search(visitor, 'apres')).toEqual(['Après']);
});

test('wildcards, markup, NUL and very long searches are only text', async () => {
  const { owner, visitor } = await siteWithOwner();
  const long = 'Wolfeschlegel '.repeat(6).slice(0, 80);
  for (const name of ['100% Good', 'under_score', 'back\\slash', '<b>Bold</b>', long]) {
    await publishPublic(owner, name);
  }

  expect(await search(visitor, '%')).toEqual(['100% Good']);
  expect(await search(visitor, '_')).toEqual(['under_score']);
  expect(await search(visitor, '\\')).toEqual(['back\\slash']);
  expect(await search(visitor, '<b>')).toEqual(['<b>Bold</b>']);
  expect(await search(visitor, 'go\0od')).toEqual(['100% Good']);
  expect(await search(visitor, long)).toEqual([long]);
  for (const query of ['g%d', 'g__d', "' or ''='", 'good\0x', `${long}x`, 'x'.repeat(10_000)]) {
    expect(await search(visitor, query)).toEqual([]);
  }
  expect((await look(visitor, '/gallery?q=%ff%')).names).toEqual([]);
  expect((await look(visitor, '/gallery?kind=%00&before=%00')).names).toHaveLength(5);
});

test('a kind gathers its pet types, narrows a search, and says so when it is empty', async () => {
  const { owner, visitor } = await siteWithOwner();
  const types = { Rex: 'Dog', Pip: 'Hamster', Pia: 'Guinea Pig', Pim: '', Nessie: 'Other' };
  for (const [name, petType] of Object.entries(types)) await publishPublic(owner, name, { petType });

  expect((await look(visitor, '/gallery?kind=small-mammal')).names).toEqual(['Pia', 'Pip']);
  expect((await look(visitor, '/gallery?kind=other')).names).toEqual(['Nessie', 'Pim']);
  expect((await look(visitor, '/gallery?kind=other&q=pi')).names).toEqual(['Pim']);
  expect((await look(visitor, '/gallery?kind=horse')).text).toContain('No memorials for horses yet');
  expect((await look(visitor, '/gallery?kind=dog&q=pi')).text).toContain('We found no dogs named “pi”');
});

test('pages show each memorial once in both directions, keep their filters, and hold still as more arrive', async () => {
  const { site, owner, visitor } = await siteWithOwner();
  await insertMany(site, 0, 72);
  const first = await look(visitor);
  const second = await look(visitor, first.older);
  const third = await look(visitor, second.older);

  expect([first, second, third].flatMap(({ names }) => names)).toEqual(
    Array.from({ length: 72 }, (_, at) => `Pet ${71 - at}`),
  );
  expect([first.newer, second.newer, third.newer, third.older]).toEqual([
    undefined,
    '/gallery',
    first.older,
    undefined,
  ]);

  await publishPublic(owner, 'Newcomer', { petType: 'Cat' });
  expect((await look(visitor, first.older)).names).toEqual(second.names);
  const cats = await look(visitor, (await look(visitor, '/gallery?kind=cat&q=pet')).older);
  expect(cats.names).toEqual(Array.from({ length: 12 }, (_, at) => `Pet ${23 - 2 * at}`));
  expect(cats.newer).toBe('/gallery?q=pet&kind=cat');

  await site.db.updateTable('memorials').set({ privacy: 'private' }).execute();
  expect((await look(visitor, first.older)).text).toContain('There are no older memorials');
});

test('each page has its own title, description and canonical address, and searches are not indexed', async () => {
  const { site, visitor } = await siteWithOwner();
  await insertMany(site, 0, 30);
  const paths = ['/gallery', '/gallery?kind=dog', '/gallery?kind=cat', (await look(visitor)).older];
  const pages = await Promise.all(paths.map((path) => look(visitor, path)));

  expect(pages.map(({ canonical }) => canonical)).toEqual(paths.map((path) => site.url + path));
  expect(new Set(pages.flatMap(({ title, description }) => [title, description])).size).toBe(8);
  expect((await look(visitor, '/gallery?q=&kind=dragon&from=mail')).canonical).toBe(`${site.url}/gallery`);
  for (const path of ['/gallery?q=pet', '/gallery?kind=fish']) {
    expect(await look(visitor, path)).toMatchObject({ robots: 'noindex', canonical: undefined });
  }
});

test('the sitemap is a plain list until one file is full, and then an index of files that miss nothing', async () => {
  const { site, visitor } = await siteWithOwner();
  const own = locations(await visitor.get('/sitemap.xml'));
  expect(own).toContain(`${site.url}/gallery`);
  const room = 5000 - own.length;
  await insertMany(site, 0, room);
  const full = await visitor.get('/sitemap.xml');
  expect(full.body).toContain('<urlset');
  expect(locations(full)).toHaveLength(5000);

  await insertMany(site, room, room + 1);
  const index = await visitor.get('/sitemap.xml');
  expect(index.body).toContain('<sitemapindex');
  const parts = await Promise.all(locations(index).map(async (url) => locations(await visitor.get(url))));
  expect(parts.map((urls) => urls.length)).toEqual([5000, 1]);
  expect(parts[0]).toEqual(locations(full));
  expect(new Set(parts.flat()).size).toBe(5001);
  expect((await visitor.get(parts[1][0])).text).toContain(`Pet ${room}`);
  for (const part of ['3', '0', '-1', 'two', '', '9'.repeat(30)]) {
    expect((await visitor.get(`/sitemap.xml?part=${part}`)).status, part).toBe(404);
  }
});

test("a living pet's public page is in no list, and neither it nor its files may be indexed", async () => {
  const { site, owner, visitor } = await siteWithOwner();
  async function publishWithPhoto(petName, fields) {
    const page = await publishPublic(owner, petName, { customUrl: petName.toLowerCase(), ...fields });
    const photo = await addPhoto(owner, page, await jpegPhoto());
    const files = await Promise.all(
      [`${photo.path}/640.webp`, `${page.path}/share-card.jpg`].map((path) => visitor.get(path)),
    );
    expect(files.map(({ status }) => status)).toEqual([200, 200]);
    return [
      (await look(visitor, page.path)).robots ?? null,
      ...files.map(({ headers }) => headers.get('x-robots-tag')),
    ];
  }
  expect(await publishWithPhoto('Milo', { stillWithUs: 'on' })).toEqual(['noindex', 'noindex', 'noindex']);
  expect(await publishWithPhoto('Millie', {})).toEqual([null, null, null]);
  expect([(await look(visitor)).names, await search(visitor, 'mil')]).toEqual([['Millie'], ['Millie']]);
  expect(locations(await visitor.get('/sitemap.xml')).filter((url) => url.includes('/memorial/'))).toEqual([
    `${site.url}/memorial/millie`,
  ]);
});

test.skipIf(process.env.TEST_DATABASE_URL)(
  "the gallery's index serves its query, and holds no living pet",
  async () => {
    const { site, owner } = await siteWithOwner();
    await publishPublic(owner, 'Milo', { stillWithUs: 'on' });
    await publishPublic(owner, 'Millie');
    const query = publicMemorials(site.db, site.platform.config).select('id').orderBy('published_at');
    expect((await query.explain(undefined, sql`query plan`))[0].detail).toContain('memorials_gallery');
    const { rows } =
      await sql`select sum(ncell) as entries from dbstat where name = 'memorials_gallery'`.execute(site.db);
    expect(rows).toEqual([{ entries: 1 }]);
  },
);

test('a word for a pet type, in any language, finds that type unless it is in a name', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  for (const [petName, petType] of [
    ['Rex', 'perro'],
    ['Clover', 'うさぎ'],
    ['Bunny', 'Cat'],
  ])
    await publish(owner, { petName, petType, privacy: 'public' });

  const dogs = await look(site.visitor(), '/gallery?q=Hund');
  expect(dogs.names).toEqual(['Rex']);
  expect(dogs.text).toContain('listed as Dog');
  expect((await look(site.visitor(), '/gallery?q=lapin')).names).toEqual(['Clover']);
  expect((await look(site.visitor(), '/gallery?q=bunny')).names).toEqual(['Bunny']);
});
