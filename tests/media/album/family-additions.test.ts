import { expect, test } from 'vitest';
import { daysAgo, runJob } from '../../dashboard/steps';
import { letIn } from '../../support/family';
import { readOutbox } from '../../support/mail';
import {
  addPhoto,
  filesForm,
  rowsOf,
  scripted,
  sendTribute,
  shareMemory,
  sharePhotos,
  wallOf,
} from '../../support/memorials';
import { makeOperator, reinstateAll, takeDown } from '../../support/operators';
import { jpegPhoto } from '../../support/photos';
import { withMemorial } from '../../tributes/live/watch';
import { fixture } from '../recordings/steps';

const photo = (width) => jpegPhoto({ width, height: 20 });
const albumOf = async (person, { path }) => (await person.get(`${path}/album/pictures`)).json().photos;

test('what a relative adds is signed, logged and mailed, and only they or an owner can remove it', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const [aunt, uncle] = [site.visitor(), site.visitor()];
  for (const person of [aunt, uncle]) await letIn(owner, memorial, 'family', person);
  const mine = (person, form) => person.post(`${memorial.path}/album/mine`, form);
  const first = await addPhoto(aunt, memorial, await photo(20));
  await mine(aunt, { intent: 'sign', name: 'Aunt Jo' });
  await addPhoto(aunt, memorial, await photo(21));
  await shareMemory(uncle, memorial, 'He hummed.', 'Uncle Al');
  await uncle.post(`${memorial.path}/upload?album`, filesForm({ 'purr.mp3': fixture('purr.mp3') }), scripted);

  expect((await albumOf(site.visitor(), memorial)).map(({ addedBy }) => addedBy)).toEqual([
    'Aunt Jo',
    'Aunt Jo',
  ]);
  expect((await site.visitor().get(memorial.path)).text).toContain('Recording From Uncle Al');
  await site.db
    .updateTable('media')
    .set({ created_at: daysAgo(0) })
    .execute();
  await site.db
    .updateTable('media_news')
    .set({ created_at: daysAgo(0.01) })
    .execute();
  await runJob(site, 'send-memory-news');
  const [news] = await readOutbox(site.settings.DATA_DIR);
  for (const text of [news.text, (await owner.get('/dashboard/activity')).text]) {
    expect(text).toContain('Aunt Jo added 2 photos to the album');
    expect(text).toContain('Uncle Al added 1 recording to the album');
  }

  await mine(uncle, { intent: 'withdraw', item: first.id });
  expect(await albumOf(owner, memorial)).toHaveLength(2);
  for (const { id } of await rowsOf(site, 'invitations'))
    await owner.post(`${memorial.path}/sharing`, { intent: 'revoke', id });
  expect((await aunt.get(`${memorial.path}/album`)).text).toContain('What you added');
  await mine(aunt, { intent: 'withdraw', item: first.id });
  expect(await albumOf(owner, memorial)).toHaveLength(1);
});

test("a guest's additions follow them into an account, and lose their name when it is deleted", async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const aunt = await letIn(owner, memorial, 'family', await site.visitor().continueAsGuest());
  await aunt.post(`${memorial.path}/album/mine`, { intent: 'sign', name: 'Jo' });
  await addPhoto(aunt, memorial, await photo(20));
  await aunt.register();
  expect((await aunt.get(`${memorial.path}/album`)).text).toContain('What you added');
  await aunt.post('/account', { intent: 'delete', understood: 'on', currentPassword: aunt.password });
  expect(await rowsOf(site, 'media')).toMatchObject([{ writer: null, added_by: '' }]);
});

test("a memory's photos go in the album in one request, and leave it with their memory", async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public' });
  const [sam, aunt] = [site.visitor(), await letIn(owner, memorial, 'family', site.visitor())];
  const { id, photos } = await sharePhotos(sam, memorial, '', {
    'a.jpg': await photo(20),
    'b.jpg': await photo(21),
  });
  const main = await addPhoto(owner, memorial, await photo(22));
  const act = (person, intent) => sendTribute(person, memorial, { intent, memory: id });
  const count = async () => (await albumOf(site.visitor(), memorial)).length - 1;
  expect((await act(owner, 'add-to-album')).status).toBe(409);

  await act(owner, 'approve');
  for (const person of [aunt, owner])
    expect((await act(person, 'add-to-album')).json().change.memory).toMatchObject({
      photosInAlbum: true,
      photos: [{}, {}],
    });
  expect((await albumOf(sam, memorial)).map(({ addedBy }) => addedBy)).toEqual([undefined, 'Sam', 'Sam']);
  expect((await sam.get(memorial.path)).body).toMatch(
    new RegExp(`<img[^>]*${main.id}[^>]*alt="Photo of Bella"|alt="Photo of Bella"[^>]*${main.id}`),
  );

  await owner.post(`${memorial.path}/album`, { intent: 'remove', item: photos[0].id, undoable: '' });
  expect([await count(), (await wallOf(sam, memorial)).memories[0].photos.length]).toEqual([1, 2]);
  await owner.post(`${memorial.path}/album`, { intent: 'restore', item: photos[0].id });
  expect(await count()).toBe(2);

  const operator = await makeOperator(site);
  for (const [leave, comeBack] of [
    [() => act(owner, 'hide'), () => act(owner, 'approve')],
    [() => takeDown(operator, id), () => reinstateAll(site, operator).then(() => act(owner, 'add-to-album'))],
  ]) {
    await leave();
    expect([await count(), (await site.visitor().get(`${photos[0].path}/160.webp`)).status]).toEqual([
      0, 404,
    ]);
    await comeBack();
    expect(await count()).toBe(2);
  }
  await act(sam, 'withdraw');
  expect(await rowsOf(site, 'media')).toMatchObject([{ id: main.id }]);
});

test("the owner has the last word on a memory's photos in the album", async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const [sam, aunt] = [site.visitor(), await letIn(owner, memorial, 'family', site.visitor())];
  const file = await photo(20);
  const { id, photos } = await sharePhotos(sam, memorial, '', { 'a.jpg': file });
  const act = (person, intent) => sendTribute(person, memorial, { intent, memory: id });
  const album = async () => (await albumOf(owner, memorial)).map((item) => item.id);

  await act(aunt, 'add-to-album');
  expect(await album()).toEqual([photos[0].id]);
  expect((await sam.get(memorial.path)).body).not.toContain('alt="Photo of Bella"');
  expect((await act(sam, 'undo-add-to-album')).status).toBe(403);
  await act(aunt, 'undo-add-to-album');
  expect(await album()).toEqual([]);

  await act(owner, 'add-to-album');
  await act(aunt, 'undo-add-to-album');
  expect(await album()).toEqual([photos[0].id]);
  await owner.post(`${memorial.path}/album`, { intent: 'remove', item: photos[0].id });
  expect((await act(aunt, 'add-to-album')).status).toBe(409);
  for (const intent of ['hide', 'approve']) await act(owner, intent);
  expect(await album()).toEqual([]);

  await act(owner, 'add-to-album');
  const own = await addPhoto(owner, memorial, file);
  expect(await album()).toEqual([own.id]);
  await act(sam, 'withdraw');
  expect(await album()).toEqual([own.id]);
});

test('a corrected name changes what was added, and the next person at the device signs only their own', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const tablet = await letIn(owner, memorial, 'family', site.visitor());
  const sign = (form) => tablet.post(`${memorial.path}/album/mine`, { intent: 'sign', ...form });
  await sign({ name: 'Bbo' });
  await addPhoto(tablet, memorial, await photo(20));
  await sign({ name: 'Bob', corrected: 'Bbo' });
  expect((await tablet.get(`${memorial.path}/album`)).text).toContain('You are adding as Bob. Change');
  await sign({ name: 'Alice' });
  await addPhoto(tablet, memorial, await photo(21));
  expect((await albumOf(owner, memorial)).map(({ addedBy }) => addedBy)).toEqual(['Bob', 'Alice']);
});
