import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { parse } from 'node-html-parser';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { findStaff } from '~/features/accounts/practices/require-staff.server';
import { deskLimits } from '~/features/practices/desk/desk-limits.server';
import { chooseCards } from '~/features/practices/desk/printing/choose-cards.server';
import { maxWaitingPages, preparePage } from '~/features/practices/desk/prepare-page.server';
import { changeWaitingPage, findWaitingPage } from '~/features/practices/desk/waiting-page.server';
import { findMadePages, fingerprintOf } from '~/features/practices/import/fingerprints.server';
import { recordAttempt } from '~/platform/rate-limit.server';
import { setHits } from '../accounts/steps';
import { readPdf } from '../keepsakes/read-pdf';
import { pageForm, preparePageAt, readDeskPage, signCard } from '../support/desk';
import { acceptHandover } from '../support/handovers';
import { edit, noticeFor, sendTribute } from '../support/memorials';
import { halfOf, jpegPhoto } from '../support/photos';
import { setUpPractice, waitingPage } from '../support/practices';
import { openSite } from '../support/start-site';

let site, manager;
beforeAll(async () => {
  site = await openSite();
  manager = await site.visitor().register();
  return site.close;
});

/** Each test has a practice of its own, and all share one account, since a password is slow to hash. */
let id;
beforeEach(async () => {
  await site.db.deleteFrom('practice_staff').execute();
  await site.db.deleteFrom('rate_limits').execute();
  ({ id } = await setUpPractice(site, { manager }));
});

const smallPhoto = (width = 64) => jpegPhoto({ width, height: 48 });
const asManager = () => ({ ...site.platform, account: { id: manager.id }, cookies: new Map() });
const cardsToPrint = async (choice = {}) =>
  chooseCards(site.platform, await findStaff(asManager()), new URLSearchParams(choice));
const ownedBy = (id) => site.db.selectFrom('memorials').selectAll().where('owner_id', '=', id).execute();
const mediaOf = ({ id }) => site.db.selectFrom('media').selectAll().where('memorial_id', '=', id).execute();
const rowsOn = ({ body }) =>
  parse(body)
    .querySelectorAll('#cards li')
    .map((row) => row.structuredText.replace(/\s+/g, ' '));
const inputOn = ({ body }, name) =>
  parse(body)
    .querySelectorAll(`[name=${name}]`)
    .map((input) => input.getAttribute('value'));

test('a bad photo gives the words back, and the form then makes one page however often it is sent', async () => {
  const photo = await jpegPhoto();
  const fields = { key: 'one', petName: '$& <b>', note: 'Dear {name}, from all of us' };
  const refused = await manager.post('/practice', pageForm({ ...fields, photo: halfOf(photo) }));
  expect(refused.status).toBe(422);
  expect(refused.text).toContain('bella.jpg is incomplete');
  expect(refused.text).toContain('Dear $& <b>, from all of us');
  expect(inputOn(refused, 'key')).toEqual(['one']);
  expect(await ownedBy(id)).toEqual([]);

  const sent = await Promise.all([1, 2].map(() => manager.post('/practice', pageForm({ ...fields, photo }))));
  expect(sent[0].location).toBe(sent[1].location);
  const pages = await ownedBy(id);
  expect(pages).toMatchObject([
    { name: '$& <b>', privacy: 'private', custom_url: null, death_date: '2024-03-03' },
  ]);
  expect(await mediaOf(pages[0])).toHaveLength(1);

  const other = await manager.post('/practice', pageForm({ ...fields, petType: 'Cat' }));
  expect([other.status, other.text]).toEqual([409, expect.stringContaining('already made a page')]);
  await preparePageAt(manager, { ...fields, petType: 'Cat', key: inputOn(other, 'key')[0] });
  await preparePageAt(manager, { ...fields, petName: 'Max' });
  expect(await ownedBy(id)).toHaveLength(3);
});

test('a photo that does not fit leaves no page behind', async () => {
  const { config } = site.platform;
  const usual = config.ACCOUNT_STORAGE_MB;
  config.ACCOUNT_STORAGE_MB = 0;
  const refused = await manager.post('/practice', pageForm({ photo: await smallPhoto() }));
  config.ACCOUNT_STORAGE_MB = usual;
  expect(refused.text).toContain('does not fit');
  expect(await ownedBy(id)).toEqual([]);
});

test('two colleagues’ corrections are joined, one field is never overwritten unasked, and the link stays', async () => {
  const page = await preparePageAt(manager, { photo: await smallPhoto() });
  const correct = (changes) => manager.post(page.deskPath, pageForm({ ...page.fields, ...changes }));
  expect((await correct({ petName: 'Belle', note: 'Hers', photo: await smallPhoto(80) })).status).toBe(200);
  expect((await correct({ petType: 'Cat', passingDate: '3 March 2024' })).status).toBe(200);
  expect((await correct({ removePhoto: 'on' })).text).toContain('A different photo');

  const clash = await correct({ note: 'Mine' });
  expect(clash.status).toBe(409);
  expect(clash.text).toMatch(/Mine.*A colleague has changed this too.*Hers/);
  expect((await correct({ note: 'Mine', key: inputOn(clash, 'key')[0] })).status).toBe(200);
  expect(await readDeskPage(manager, page.handoverId)).toMatchObject({
    url: page.url,
    code: page.code,
    fields: { petName: 'Belle', petType: 'Cat', note: 'Mine' },
  });
  expect(await mediaOf(page)).toMatchObject([{ width: 80 }]);

  // A CSV file may have either name.
  const fingerprints = ['Bella', 'Belle'].map((name) => fingerprintOf(id, name, '2024-03-03'));
  expect([...(await findMadePages(site.db, fingerprints)).values()]).toMatchObject([[{}], [{}]]);
});

test('a line that has the name from before a correction is pointed out', async () => {
  const page = await preparePageAt(manager, { petName: 'Mollly' });
  await signCard(manager, page, 'Rita', 'Mollly always stole my pen.');
  await signCard(manager, page, 'Ana', 'Molly was so brave.');
  for (const petName of ['Molly', 'Moly', 'Molly']) {
    const { fields } = await readDeskPage(manager, page.handoverId);
    await manager.post(page.deskPath, pageForm({ ...fields, petName }));
  }
  expect((await manager.get(page.deskPath)).text.match(/still says “\w+”/g)).toEqual(['still says “Mollly”']);
});

test('namesakes are told apart, and a page that is taken down does not wait to be printed', async () => {
  const dog = await preparePageAt(manager);
  const cat = await preparePageAt(manager, { petType: 'Cat', passingDate: 'Mar 5, 2024' });
  expect(rowsOn(await manager.get('/practice'))).toEqual([
    expect.stringContaining('Cat · Died Mar 5, 2024'),
    expect.stringContaining('Dog · Died Mar 3, 2024'),
  ]);

  await site.db.updateTable('memorials').set({ taken_down: 1 }).where('id', '=', cat.id).execute();
  const desk = await manager.get('/practice');
  expect(desk.text).toContain('1 card is waiting');
  expect(rowsOn(desk)[0]).toMatch(/^Bella The people who run this site have taken the page down/);
  expect(await cardsToPrint()).toEqual([dog.handoverId]);
});

test.each(['/login', '/register'])('%s offers no way on as a guest to a practice', async (path) => {
  const isOffered = async (to) =>
    (await site.visitor().get(`${path}?returnTo=${to}`)).text.includes('Continue without');
  expect(await Promise.all(['/practice', '/practice/join/abc', '/create'].map(isOffered))).toEqual([
    false,
    false,
    true,
  ]);
});

test('a card takes twelve lines, each once, and asks before it is replaced or deleted', async () => {
  const page = await preparePageAt(manager);
  const post = (fields) => manager.post(page.deskPath, fields);
  await Promise.all([0, ...Array(12).keys()].map((n) => signCard(manager, page, `Nurse ${n}`, 'A good dog')));
  const full = await post({ intent: 'sign', name: 'Late', text: 'My own words' });
  expect(full.text).toMatch(/My own words.*this one is full/);
  await post({ intent: 'remove-line', line: inputOn(full, 'line')[0] });
  await signCard(manager, page, 'Late', 'My own words');

  const replace = { intent: 'replace', linkVersion: page.linkVersion };
  expect((await post(replace)).text).toContain('Replace the card?');
  expect((await readDeskPage(manager, page.handoverId)).url).toBe(page.url);
  await post({ ...replace, confirmed: '' });
  const { url } = await readDeskPage(manager, page.handoverId);
  expect(url).not.toBe(page.url);
  expect((await post({ ...replace, confirmed: '' })).text).toMatch(new RegExp(`My own words.*${url}`));

  expect((await post({ intent: 'delete' })).text).toContain('Delete the page?');
  expect((await post({ intent: 'delete', confirmed: '' })).location).toBe('/practice');
  expect(await ownedBy(id)).toEqual([]);
});

test('the day’s PDF has whatever needs printing, can be printed again, and only a POST records it', async () => {
  const [evening, morning] = [
    await preparePageAt(manager, { petName: 'Otis' }),
    await preparePageAt(manager),
  ];
  // Its link no longer follows from the site's secret.
  const old = await waitingPage(site, { id }, { petName: 'Rex' });
  await site.db.updateTable('handovers').set({ seed: 'other' }).where('id', '=', old.handoverId).execute();
  const yesterday = new Date(Date.now() - 86_400_000).toISOString();
  await site.db
    .updateTable('handovers')
    .set({ created_at: yesterday })
    .where('id', '=', evening.handoverId)
    .execute();
  const codesIn = ({ bytes }) =>
    readPdf(bytes).pages.map(({ text }) => [evening, morning].find(({ code }) => text.includes(code)));

  expect(codesIn(await manager.get('/practice/cards'))).toEqual([evening, morning]);
  expect((await manager.get('/practice')).text).toMatch(/2 cards are waiting.*one side.*replace them: ?Rex/);
  const printed = await manager.post('/practice/cards', { paper: 'a4' });
  expect(readPdf(printed.bytes).pages[0].size).toEqual([595, 842]);
  expect(await cardsToPrint({ since: yesterday })).toEqual([evening.handoverId, morning.handoverId]);
  expect((await manager.post('/practice/cards', { since: '2999' })).location).toBe('/practice');

  await signCard(manager, morning, 'Jo', 'Late, but meant');
  const desk = await manager.get('/practice');
  expect(desk.text).toContain('1 card is waiting');
  expect(parse(desk.body).querySelector('[name=paper] [selected]').getAttribute('value')).toBe('a4');
  const given = await manager.post('/practice', { intent: 'all-given', until: inputOn(desk, 'until')[0] });
  expect(rowsOn(given)).toEqual([
    expect.stringMatching(/Rex ?Prepared .* Not printed/),
    expect.stringMatching(/Bella ?Prepared .* Changed since/),
    expect.stringMatching(/Otis ?Given/),
  ]);
  const undone = await manager.post('/practice', {
    intent: 'undo-all-given',
    givenAt: inputOn(given, 'givenAt')[0],
  });
  expect(rowsOn(undone)).toEqual(rowsOn(desk));
});

test('a long list is paged and searched, and a PDF is offered for 60 cards at a time', async () => {
  await preparePageAt(manager, { petName: 'Zoë' });
  await site.db.transaction().execute(async (db) => {
    const ctx = { ...site.platform, db };
    const staff = await findStaff({ ...asManager(), db });
    const fields = { petName: 'Pet', petType: '', passingDate: '', note: '' };
    for (let n = 0; n < 60; n++) await preparePage(ctx, staff, { ...fields, key: String(n) });
  });
  const desk = await manager.get('/practice');
  expect(rowsOn(desk)).toHaveLength(20);
  expect(desk.text).toContain('61 cards are waiting');
  expect(await cardsToPrint()).toHaveLength(60);
  for (const query of ['page=4', 'q=ZOE'])
    expect(rowsOn(await manager.get(`/practice?${query}`))).toEqual([expect.stringContaining('Zoë')]);
});

test('staff can look at the page and light a nameless candle, and it is never cached for others', async () => {
  const page = await preparePageAt(manager, { photo: await smallPhoto() });
  const seen = await manager.get(page.path);
  expect(seen.text).toMatch(/Private .*Back to the desk/);
  expect(seen.text).not.toMatch(/Share|Report|Tell me|Edit/);
  const photo = /\/memorial\/[\w-]+\/media\/[\w-]+\/\d+\.webp/.exec(seen.body)[0];
  expect((await manager.get(photo)).status).toBe(200);
  expect((await manager.get(photo.replace(/\d+\.webp/, 'original'))).status).toBe(404);
  expect((await sendTribute(manager, page, { intent: 'memory', name: 'Jo', text: 'Hello' })).status).toBe(
    403,
  );

  const key = randomUUID();
  await manager.post(page.path, { intent: 'candle', key });
  expect((await manager.get(page.path)).text).not.toContain('Name on your candle');
  expect((await sendTribute(manager, page, { intent: 'dedication', key, name: 'Jo' })).status).toBe(403);

  const stranger = site.visitor();
  expect((await stranger.get(page.path)).location).toBe('/');
  expect((await stranger.get(photo)).status).toBe(404);
  await signCard(manager, page, 'Nurse Priya', '');
  const family = await acceptHandover(stranger, page.url);
  expect((await family.get(page.path)).text).toMatch(/1 candle.*We will miss Bella\. ?Nurse Priya/);
});

test('after acceptance the desk keeps the typed name and two days, and cannot touch the page', async () => {
  const fields = { key: 'one' };
  const page = await preparePageAt(manager, fields);
  const ctx = asManager();
  const openedEarlier = await findWaitingPage(ctx, await findStaff(ctx), page.handoverId);
  const family = await acceptHandover(site.visitor(), page.url);
  const rows = rowsOn(await manager.get('/practice'));
  expect(rows).toEqual([expect.stringMatching(/^Bella Accepted Prepared [\w ,]+\. Accepted [\w ,]+\.$/)]);

  await edit(family, page, { petName: 'Our Belle', privacy: 'private' });
  await site.worker.drain();
  const stored = () => site.db.selectFrom('memorials').selectAll().where('id', '=', page.id).execute();
  const before = await stored();
  expect(await changeWaitingPage(site.db, openedEarlier, async () => 'changed')).toBe('gone');
  expect((await manager.post(page.deskPath, { intent: 'delete', confirmed: '' })).location).toBe('/practice');
  expect(noticeFor(manager)).toBe('That page is not at the desk');
  expect((await manager.post('/practice/cards', { card: page.handoverId })).location).toBe('/practice');
  expect(await stored()).toEqual(before);
  expect((await manager.get('/practice')).body).not.toMatch(
    new RegExp(`${page.id}|${page.handoverId}|Belle`),
  );

  await site.db.deleteFrom('memorials').where('id', '=', page.id).execute();
  await manager.post('/practice', pageForm(fields));
  expect(rowsOn(await manager.get('/practice'))).toEqual(rows);
});

test('past each rate limit nothing is done, and the words come back', async () => {
  const page = await preparePageAt(manager);
  await signCard(manager, page, 'Jo', 'A good dog');
  await setHits(site, 'desk-pages', 600);
  await setHits(site, 'desk-changes', 3000);
  for (const [path, form] of [
    ['/practice', pageForm({ note: 'My own words' })],
    [page.deskPath, pageForm({ ...page.fields, note: 'My own words' })],
    [page.deskPath, { intent: 'sign', name: 'Al', text: 'My own words' }],
  ]) {
    const refused = await manager.post(path, form);
    expect([refused.status, refused.headers.has('retry-after')]).toEqual([429, true]);
    expect(refused.text).toMatch(/My own words.*try again in/);
  }
  const given = await manager.post('/practice', { intent: 'given', card: page.handoverId });
  expect([given.status, rowsOn(given)]).toEqual([429, [expect.stringContaining('Not printed yet')]]);

  await recordAttempt(site.db, deskLimits.pdfs, manager.id);
  await setHits(site, 'desk-pdfs', 200);
  await manager.post('/practice/cards', {});
  expect(noticeFor(manager)).toBe('Too Many PDFs');
  expect((await manager.get(page.deskPath)).text).not.toMatch(/My own words|It was printed/);
});

test('a practice at its limit of waiting pages makes no more until one is accepted', async () => {
  await sql`with recursive numbers (n) as (select 2 union all select n + 1 from numbers where n < ${sql.lit(maxWaitingPages)})
    insert into handovers (id, giver_id, from_name, note, seed, token_hash, code_hash, created_at, expires_at)
    select 'h' || n, ${id}, '', '', '', 't' || n, 'c' || n, '', '' from numbers`.execute(site.db);
  const last = await preparePageAt(manager);
  const refused = await manager.post('/practice', pageForm({ note: 'My own words' }));
  expect([refused.status, refused.text]).toEqual([409, expect.stringMatching(/My own words.*25,000 pages/)]);
  await acceptHandover(site.visitor(), last.url);
  await preparePageAt(manager);
});
