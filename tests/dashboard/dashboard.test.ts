import { expect, test } from 'vitest';
import { groupByDay } from '~/features/dashboard/activity/activity';
import {
  addPhoto,
  filesOnDisk,
  noticeFor,
  publish,
  revisionOf,
  rowsOf,
  saveDraft,
  sendTribute,
  shareMemory,
} from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';
import { addCoOwner, daysAgo, everyPage, runJob, seedMemories } from './steps';

async function ownerWithPage(fields = {}) {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public', customUrl: 'bella', ...fields });
  const send = (form, person = owner) => person.post('/dashboard', { memorial: memorial.id, ...form });
  return { site, owner, memorial, send };
}

test('the dashboard shows each memorial and draft with its counts, and can start another', async () => {
  const { site, owner, memorial } = await ownerWithPage();
  const draft = await saveDraft(owner, { petName: 'Milo' });
  const tap = { intent: 'candle', key: crypto.randomUUID() };
  for (const form of [tap, tap, { intent: 'candle' }, { intent: 'flower' }])
    await sendTribute(site.visitor(), memorial, form);
  await shareMemory(owner, memorial, 'She loved the snow.');
  await shareMemory(site.visitor(), memorial, 'A gentle friend.');

  const page = await owner.get('/dashboard');
  expect(page.text).toMatch(/Milo Draft.*Bella.*2 candles 1 flower 1 memory 1 memory waiting/);
  expect(page.text).toContain('2 candles and 1 flower for Bella');
  const drafts = new Set(page.body.match(/(?<=href="\/create\?draft=)[\w-]+/g));
  expect(drafts.delete(draft.id)).toBe(true);
  const fresh = await owner.get(`/create?draft=${[...drafts][0]}`);
  expect([drafts.size, fresh.status, fresh.body.includes('Milo')]).toEqual([1, 200, false]);
});

test('a privacy change holds on the next request, and warns an edit form that was open', async () => {
  const { site, owner, memorial, send } = await ownerWithPage();
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ width: 48, height: 32 }));
  const file = `${memorial.path}/media/${photo.id}/48.webp`;
  const revision = await revisionOf(owner, memorial);
  expect((await site.visitor().get(file)).status).toBe(200);

  expect((await send({ intent: 'privacy', privacy: 'private' })).location).toBe('/dashboard');
  expect((await site.visitor().get('/memorial/bella')).location).toBe('/');
  expect((await site.visitor().get(file)).status).toBe(404);
  expect((await owner.post(`${memorial.path}/edit`, { revision, privacy: 'public' })).status).toBe(409);

  const refused = await send({ intent: 'privacy', privacy: 'secret' });
  expect([refused.status, refused.text]).toEqual([422, expect.stringContaining('Please choose Public')]);
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ privacy: 'private' }]);
});

test('going unlisted keeps the old links unless they are retired, which happens once', async () => {
  const { site, send } = await ownerWithPage();
  const unlisted = { intent: 'privacy', privacy: 'unlisted', knownUrl: 'bella' };
  await send(unlisted);
  expect((await site.visitor().get('/memorial/bella')).status).toBe(200);

  await Promise.all([1, 2].map(() => send({ ...unlisted, retireOldLinks: 'on' })));
  const [{ custom_url }] = await rowsOf(site, 'memorials');
  expect((await site.visitor().get('/memorial/bella')).location).toBe('/');
  expect((await site.visitor().get(`/memorial/${custom_url}`)).status).toBe(200);
  expect(await rowsOf(site, 'memorial_urls')).toHaveLength(2);
});

test('a co-owner is marked and can change privacy, but only the owner deletes and restores', async () => {
  const { site, owner, memorial, send } = await ownerWithPage();
  const sister = await site.visitor().register();
  await addCoOwner(site, memorial, sister);
  expect((await sister.get('/dashboard')).text).toContain('You are a co-owner');
  await send({ intent: 'privacy', privacy: 'unlisted' }, sister);
  await sister.post(`${memorial.path}/delete`, { intent: 'delete' });
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ privacy: 'unlisted', deleted_at: null }]);

  await shareMemory(sister, memorial, 'Still here.');
  for (let click = 0; click < 2; click++)
    expect((await owner.post(`${memorial.path}/delete`, { intent: 'delete' })).location).toBe('/dashboard');
  expect((await site.visitor().get(memorial.path)).location).toBe('/');
  expect((await sister.get('/dashboard')).body).not.toContain('Bella');
  expect((await owner.get('/dashboard')).text).toMatch(/Recently deleted.*Bella 30 days left Restore/);
  expect((await send({ intent: 'restore' }, sister)).status).toBe(404);
  expect((await send({ intent: 'restore' }, site.visitor())).location).toContain('/login');
  expect((await site.visitor().get(memorial.path)).location).toBe('/');

  const [deleted] = await rowsOf(site, 'memorials');
  for (let click = 0; click < 2; click++)
    expect((await send({ intent: 'restore' })).location).toBe('/dashboard');
  expect((await rowsOf(site, 'memorials'))[0].version).not.toBe(deleted.version);
  expect((await site.visitor().get('/memorial/bella')).text).toContain('Still here.');
});

test('after 30 days the rows and files are gone, and the URL stays reserved', async () => {
  const { site, owner, memorial, send } = await ownerWithPage();
  await addPhoto(owner, memorial, await jpegPhoto({ width: 48, height: 32 }));
  await shareMemory(site.visitor(), memorial, 'A gentle friend.');
  await sendTribute(owner, memorial, { intent: 'candle' });
  await owner.post(`${memorial.path}/delete`, { intent: 'delete' });
  const age = (days) =>
    site.db
      .updateTable('memorials')
      .set({ deleted_at: daysAgo(days) })
      .execute();

  await age(29.9);
  await runJob(site, 'erase-deleted');
  expect((await owner.get('/dashboard')).text).toContain('1 day left');
  expect(await filesOnDisk(site)).not.toEqual([]);

  await age(30);
  expect((await send({ intent: 'restore' })).text).toContain('within 30 days');
  await runJob(site, 'erase-deleted');
  expect(await filesOnDisk(site)).toEqual([]);
  for (const { name } of await site.db.introspection.getTables()) {
    expect(JSON.stringify(await rowsOf(site, name)), name).not.toMatch(new RegExp(`${memorial.id}|gentle`));
  }
  expect(await rowsOf(site, 'memory_news')).toEqual([]);
  expect(await rowsOf(site, 'memorial_urls')).toMatchObject([{ url: 'bella', memorial_id: null }]);
});

test('discarding removes a draft, and never one that was published meanwhile', async () => {
  const { site, owner, memorial } = await ownerWithPage();
  const draft = await saveDraft(owner);
  await owner.post(`${draft.path}/delete`, { intent: 'discard' });
  expect(noticeFor(owner)).toBe('Draft Discarded');
  expect((await owner.post(`${memorial.path}/delete`, { intent: 'discard' })).status).toBe(409);
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ id: memorial.id, deleted_at: null }]);
});

test('one queue pages through the waiting memories of every memorial', async () => {
  const { site, owner, memorial } = await ownerWithPage();
  const [shared, foreign] = [
    await publish(await site.visitor().register()),
    await publish(await site.visitor().register()),
  ];
  await addCoOwner(site, shared, owner);
  const created_at = daysAgo(1);
  const waiting = (word) =>
    Array.from({ length: 15 }, (_, n) => ({ text: `${word}-${n}`, status: 'waiting', created_at }));
  await seedMemories(site, memorial, waiting('own'));
  await seedMemories(site, shared, waiting('shared'));
  await seedMemories(site, foreign, waiting('foreign'));

  const pages = (await everyPage(owner, '/dashboard/waiting')).map((text) =>
    text.match(/(own|shared|foreign)-\d+/g),
  );
  expect(pages.map((page) => page.length)).toEqual([20, 10]);
  expect(pages.flat().sort()).toEqual(
    [...waiting('own'), ...waiting('shared')].map(({ text }) => text).sort(),
  );

  const { id } = (await rowsOf(site, 'memories')).find(({ text }) => text === 'shared-3');
  await owner.post(`/dashboard/waiting?memorial=${shared.id}`, { intent: 'approve', memory: id });
  expect((await everyPage(owner, '/dashboard/waiting')).join()).not.toContain('shared-3');
});

test('the activity log counts every candle once, and holds nothing of a waiting or hidden memory', async () => {
  const { site, owner, memorial } = await ownerWithPage();
  const hours = Array.from({ length: 250 }, (_, n) => ({
    memorial_id: memorial.id,
    starts_at: new Date(Date.UTC(2024, 0, 1, n)).toISOString(),
    candles: 400,
    flowers: 0,
  }));
  await site.db.insertInto('offering_hours').values(hours).execute();
  await seedMemories(site, memorial, [
    ...Array.from({ length: 45 }, (_, n) => ({ text: `kind-${n}` })),
    ...['waiting', 'hidden'].map((status) => ({
      status,
      name: 'cruel name',
      text: 'cruel words',
      created_at: daysAgo(-0.001),
    })),
  ]);

  const first = await owner.get('/dashboard/activity');
  expect(first.body).not.toContain('cruel');
  expect(first.text).toContain('A memory of Bella was hidden');
  expect(first.text).toContain('A memory of Bella is waiting');
  const all = (await everyPage(owner, '/dashboard/activity')).join();
  expect(all.match(/[\d,]+(?= candles)/g)).toEqual(['4,000', ...Array(10).fill('9,600')]);
  expect(all.match(/kind-\d+/g)).toHaveLength(45);
});

test('a day of candles follows the reader’s own clock', () => {
  const entries = ['2024-03-02T02:00:00.000Z', '2024-03-01T20:00:00.000Z'].map((time) => ({
    kind: 'offerings',
    time,
    id: 'a',
    memorialId: 'a',
    petName: 'Bella',
    candles: 2,
    flowers: 1,
  }));
  expect(groupByDay({ entries, hasMore: false }, () => 0).days).toHaveLength(2);
  expect(groupByDay({ entries, hasMore: false }, () => 300).days).toMatchObject([
    { date: '2024-03-01', entries: [{ candles: 4, flowers: 2 }] },
  ]);
});
