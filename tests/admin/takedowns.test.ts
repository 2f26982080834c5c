import { expect, test } from 'vitest';
import { downloadCopy, importCopy } from '../keepsakes/import-steps';
import { readOutbox } from '../support/mail';
import {
  addPhoto,
  edit,
  memoryForm,
  publish,
  rowsOf,
  sendTribute,
  sharePhotos,
  upload,
} from '../support/memorials';
import { makeOperator, reinstateAll, report, takeDown } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';
import { eventually, watch } from '../tributes/live/watch';

async function setUp() {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public', customUrl: 'bella', guestPosts: 'open' });
  const bytes = await jpegPhoto({ width: 40, height: 30 });
  return { site, owner, memorial, bytes, operator: await makeOperator(site), visitor: site.visitor() };
}

test('a memorial that is taken down leaves every list and stream, and its owner is told why', async () => {
  const { site, owner, memorial, operator, visitor } = await setUp();
  const listings = async () =>
    (await visitor.get('/gallery')).body + (await visitor.get('/sitemap.xml')).body;
  expect(await listings()).toContain('/memorial/bella');
  const stream = await watch(visitor, memorial);
  const unexplained = await operator.post('/admin/find?find=bella', {
    intent: 'take-down',
    subject: memorial.id,
  });
  expect(unexplained).toMatchObject({ status: 400, text: expect.stringContaining('Please give a reason') });

  const handle = await report(site, visitor, memorial);
  await Promise.all([1, 2].map(() => takeDown(operator, handle, 'It advertises a shop.')));
  await stream.ends();
  expect(await listings()).not.toContain('/memorial/bella');
  expect(await rowsOf(site, 'operator_log')).toHaveLength(1);
  expect((await owner.follow(owner.get(memorial.path))).text).toMatch(/Taken down.*It advertises a shop/);
  await site.worker.drain();
  const mail = (await readOutbox(site.settings.DATA_DIR)).filter(({ to }) => to === owner.email);
  expect(mail).toMatchObject([{ text: expect.stringContaining('It advertises a shop.') }]);

  await reinstateAll(site, operator);
  expect(await listings()).toContain('/memorial/bella');
  expect((await owner.get('/dashboard')).text).not.toContain('It advertises');
});

test('neither restoring a memorial nor importing its copy brings it back', async () => {
  const { owner, memorial, operator, visitor } = await setUp();
  await takeDown(operator, memorial.id);
  const [imported] = await importCopy(owner, (await downloadCopy(owner, memorial)).zip);
  await owner.post(`${memorial.path}/delete`, { intent: 'delete' });
  expect((await owner.post('/dashboard', { intent: 'restore', memorial: memorial.id })).status).toBe(302);
  for (const { path } of [memorial, imported]) expect((await visitor.get(path)).location).toBe('/');
});

test('a photo that is taken down is nowhere but in the complete copy, and cannot be sent again', async () => {
  const { site, owner, memorial, bytes, operator, visitor } = await setUp();
  const photo = await addPhoto(owner, memorial, bytes, 'beach.jpg');
  await site.db.updateTable('media').set({ dated: '2020-05-01' }).execute();
  await site.db.updateTable('memorials').set({ cover_id: photo.id }).execute();
  await site.worker.drain();
  const pages = ['', '/album', '/album/pictures', '/edit', '/print/book', '/print/card'].map(
    (end) => memorial.path + end,
  );
  const showing = async () => {
    const shown = [];
    for (const path of [...pages, '/gallery', '/dashboard'])
      if ((await owner.get(path)).body.includes(photo.id)) shown.push(path);
    return shown;
  };
  const card = async () => (await visitor.get(`${memorial.path}/share-card.jpg`)).headers.get('etag');
  expect(await showing()).toHaveLength(8);
  const withPhoto = await card();

  await takeDown(operator, photo.id);
  expect(await showing()).toEqual([]);
  expect(await card()).not.toBe(withPhoto);
  for (const person of [visitor, owner]) expect((await person.get(`${photo.path}/40.webp`)).status).toBe(404);
  expect((await owner.get(memorial.path)).text).toContain('Something on this page was taken down');
  expect((await owner.get('/dashboard')).text).toMatch(/A photo on Bella’s page.*beach.jpg/);
  expect((await downloadCopy(owner, memorial, 'sharing')).copy.album).toEqual([]);
  const complete = await downloadCopy(owner, memorial);
  expect(Object.values(complete.files)).toContainEqual(bytes);

  const [imported] = await importCopy(owner, complete.zip);
  expect((await visitor.get(imported.path)).body).not.toContain('/media/');
  for (const where of [memorial, await publish(owner)])
    expect((await upload(owner, where, { 'new.jpg': bytes }))[0].refusal.description).toContain(
      'was taken down',
    );
  expect((await sendTribute(owner, memorial, memoryForm('Look', { 'new.jpg': bytes }))).body).toContain(
    'was taken down',
  );

  await reinstateAll(site, operator);
  expect(await showing()).toHaveLength(8);
  expect(await card()).toBe(withPhoto);
});

test('a photo on a memory can be taken down without its words', async () => {
  const { site, memorial, bytes, operator, visitor } = await setUp();
  const [photo] = (await sharePhotos(site.visitor(), memorial, 'At the lake', { 'a.jpg': bytes })).photos;
  await takeDown(operator, await report(site, visitor, memorial, `?media=${photo.id}`));
  const { body } = await visitor.get(memorial.path);
  expect(body).toContain('At the lake');
  expect(body).not.toContain(photo.id);
  expect((await visitor.get(`${photo.path}/40.webp`)).status).toBe(404);
});

test('a memory that is taken down leaves open pages, and no one can approve or repeat it', async () => {
  const { site, owner, memorial, bytes, operator, visitor } = await setUp();
  const writer = site.visitor();
  const memory = await sharePhotos(writer, memorial, 'Cruel words', { 'a.jpg': bytes });
  const streams = [await watch(visitor, memorial), await watch(owner, memorial)];
  const allSee = (shown) =>
    eventually(() => {
      for (const stream of streams)
        expect(stream.changes().at(-1)).toMatchObject({ id: memory.id, memory: shown });
    });

  await takeDown(operator, memory.id);
  await allSee(null);
  await sendTribute(owner, memorial, { intent: 'approve', memory: memory.id });
  await edit(owner, memorial, { privacy: 'unlisted' });
  const again = await sendTribute(writer, memorial, { intent: 'memory', name: 'Sam', text: 'Cruel words' });
  expect(again.body).toContain('was taken down');
  const complete = await downloadCopy(owner, memorial);
  expect(complete.copy.memories).toMatchObject([{ text: 'Cruel words', status: 'hidden' }]);
  expect((await downloadCopy(owner, memorial, 'sharing')).copy.memories).toEqual([]);
  const [imported] = await importCopy(owner, complete.zip);
  for (const person of [visitor, writer, owner]) {
    for (const path of [memorial.path, imported.path, `${memorial.path}/print/book`, '/dashboard/activity'])
      expect((await person.get(path)).body).not.toContain('Cruel words');
    expect((await person.get(`${memory.photos[0].path}/40.webp`)).status).toBe(404);
  }

  await reinstateAll(site, operator);
  await allSee({ text: 'Cruel words', status: 'approved' });
});

test('a takedown outlives the account, and the log outlives the operator', async () => {
  const { site, owner, memorial, bytes, operator } = await setUp();
  await report(site, site.visitor(), memorial);
  await takeDown(operator, (await addPhoto(owner, memorial, bytes)).id);
  for (const person of [owner, operator])
    await person.post('/account', { intent: 'delete', understood: 'on', currentPassword: person.password });
  expect(await rowsOf(site, 'users')).toEqual([]);
  expect(await rowsOf(site, 'reports')).toEqual([]);

  const next = await makeOperator(site);
  expect((await next.get('/admin/log')).text).toContain(operator.email);
  expect((await next.get('/admin/taken-down')).text).toContain('This has been deleted');
  const page = await publish(next);
  expect((await upload(next, page, { 'a.jpg': bytes }))[0].refusal).toBeDefined();
  await reinstateAll(site, next);
  await addPhoto(next, page, bytes);
});
