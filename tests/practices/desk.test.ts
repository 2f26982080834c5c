import { parse } from 'node-html-parser';
import { beforeAll, expect, test } from 'vitest';
import { findStaff } from '~/features/accounts/practices/require-staff.server';
import { chooseCards } from '~/features/practices/desk/printing/choose-cards.server';
import { changeWaitingPage, findWaitingPage } from '~/features/practices/desk/waiting-page.server';
import { readPdf } from '../keepsakes/read-pdf';
import { pageForm, preparePageAt, readDeskPage, signCard } from '../support/desk';
import { acceptHandover } from '../support/handovers';
import { edit, noticeFor, sendTribute } from '../support/memorials';
import { halfOf, jpegPhoto } from '../support/photos';
import { setUpPractice } from '../support/practices';
import { openSite } from '../support/start-site';

let site;
beforeAll(async () => {
  site = await openSite();
  return site.close;
});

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
  const { id, manager } = await setUpPractice(site);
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
  const { id, manager } = await setUpPractice(site);
  const first = await preparePageAt(manager, { photo: await jpegPhoto() });
  await site.db
    .updateTable('media')
    .set({ bytes: 2 ** 31 - 1 })
    .where('memorial_id', '=', first.id)
    .execute();
  const { config } = site.platform;
  const usual = config.ACCOUNT_STORAGE_MB;
  config.ACCOUNT_STORAGE_MB = 2048;
  const refused = await manager.post('/practice', pageForm({ photo: await jpegPhoto() }));
  config.ACCOUNT_STORAGE_MB = usual;
  expect(refused.text).toContain('does not fit');
  expect(await ownedBy(id)).toHaveLength(1);
});

test('two colleagues’ corrections are joined, one field is never overwritten unasked, and the link stays', async () => {
  const { manager } = await setUpPractice(site);
  const page = await preparePageAt(manager, { photo: await jpegPhoto() });
  const correct = (changes) => manager.post(page.deskPath, pageForm({ ...page.fields, ...changes }));
  expect(
    (await correct({ petName: 'Belle', note: 'Hers', photo: await jpegPhoto({ width: 300 }) })).status,
  ).toBe(200);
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
  expect(await mediaOf(page)).toMatchObject([{ width: 300 }]);
});

test('a card takes twelve lines, each once, and asks before it is replaced or deleted', async () => {
  const { id, manager } = await setUpPractice(site);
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
  const { manager } = await setUpPractice(site);
  const [evening, morning] = [
    await preparePageAt(manager, { petName: 'Otis' }),
    await preparePageAt(manager),
  ];
  const yesterday = new Date(Date.now() - 86_400_000).toISOString();
  await site.db
    .updateTable('handovers')
    .set({ created_at: yesterday })
    .where('id', '=', evening.handoverId)
    .execute();
  const codesIn = ({ bytes }) =>
    readPdf(bytes).pages.map(({ text }) => [evening, morning].find(({ code }) => text.includes(code)));

  expect(codesIn(await manager.get('/practice/cards'))).toEqual([evening, morning]);
  expect((await manager.get('/practice')).text).toContain('2 cards are waiting');
  await manager.post('/practice/cards', { paper: 'a4' });
  const jammed = await manager.post('/practice/cards', { since: yesterday });
  expect(codesIn(jammed)).toEqual([evening, morning]);
  expect(readPdf(jammed.bytes).pages[0].size).toEqual([595, 842]);
  expect((await manager.post('/practice/cards', { since: '2999' })).location).toBe('/practice');

  await signCard(manager, morning, 'Jo', 'Late, but meant');
  const desk = await manager.get('/practice');
  expect(desk.text).toContain('1 card is waiting');
  const given = await manager.post('/practice', { intent: 'all-given', until: inputOn(desk, 'until')[0] });
  expect(rowsOn(given)).toEqual([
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
  const { manager } = await setUpPractice(site);
  await preparePageAt(manager, { petName: 'Zoë' });
  for (let n = 0; n < 60; n++) await manager.post('/practice/save', { petName: `Pet ${n}` });
  const desk = await manager.get('/practice');
  expect(rowsOn(desk)).toHaveLength(20);
  expect(desk.text).toContain('61 cards are waiting');
  const ctx = { ...site.platform, account: { id: manager.id } };
  expect(await chooseCards(site.db, await findStaff(ctx), new URLSearchParams())).toHaveLength(60);
  for (const query of ['page=4', 'q=ZOE'])
    expect(rowsOn(await manager.get(`/practice?${query}`))).toEqual([expect.stringContaining('Zoë')]);
});

test('staff can look at the page and do nothing else there, and it is never cached for others', async () => {
  const { manager } = await setUpPractice(site);
  const page = await preparePageAt(manager, { photo: await jpegPhoto() });
  const seen = await manager.get(page.path);
  expect(seen.text).toMatch(/Private .*Back to the desk/);
  expect(seen.text).not.toMatch(/Share|Report|Tell me|Edit/);
  const photo = /\/memorial\/[\w-]+\/media\/[\w-]+\/\d+\.webp/.exec(seen.body)[0];
  expect((await manager.get(photo)).status).toBe(200);
  expect((await manager.get(photo.replace(/\d+\.webp/, 'original'))).status).toBe(404);
  expect((await sendTribute(manager, page, { intent: 'memory', name: 'Jo', text: 'Hello' })).status).toBe(
    403,
  );

  const stranger = site.visitor();
  expect((await stranger.get(page.path)).location).toBe('/');
  expect((await stranger.get(photo)).status).toBe(404);
});

test('after acceptance the desk keeps the typed name and two days, and cannot touch the page', async () => {
  const { manager } = await setUpPractice(site);
  const fields = { key: 'one', photo: await jpegPhoto() };
  const page = await preparePageAt(manager, fields);
  const ctx = { ...site.platform, account: { id: manager.id }, cookies: new Map() };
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

  await site.db
    .deleteFrom('files')
    .where('media_id', '=', (await mediaOf(page))[0].id)
    .execute();
  await site.db.deleteFrom('media').where('memorial_id', '=', page.id).execute();
  await site.db.deleteFrom('memorials').where('id', '=', page.id).execute();
  await manager.post('/practice', pageForm(fields));
  expect(rowsOn(await manager.get('/practice'))).toEqual(rows);
});
