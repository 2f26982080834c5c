import { request } from 'node:http';
import { expect, test } from 'vitest';
import { letIn } from '../support/family';
import {
  addPhoto,
  filesOnDisk,
  memoryForm,
  publish,
  rowsOf,
  sendTribute,
  shareMemory,
  sharePhotos,
} from '../support/memorials';
import { heicPhoto } from '../support/heif-photos';
import { halfOf, jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

const megabyte = 1024 * 1024;

async function withMemorial(fields = {}, settings = {}) {
  const site = await startSite(settings);
  const owner = await site.visitor().register();
  return { site, owner, memorial: await publish(owner, fields) };
}

let made = 0;

/** Each is different. Padding after its end makes a JPEG as large as a test needs. */
async function photos(count, padding = 0) {
  const files = {};
  for (let number = 1; number <= count; number++) {
    const photo = await jpegPhoto({ width: 20 + ++made, height: 20 });
    files[`${number}.jpg`] = Buffer.concat([photo, Buffer.alloc(padding)]);
  }
  return files;
}

const copyOf = (photo) => `${photo.path}/${photo.width}.webp`;
const decide = (person, memorial, intent, { id }) => sendTribute(person, memorial, { intent, memory: id });
const send = (person, memorial, files) => sendTribute(person, memorial, memoryForm('At the lake.', files));

async function expectNothingStored(site) {
  await site.worker.drain();
  expect([await rowsOf(site, 'memories'), await rowsOf(site, 'media'), await filesOnDisk(site)]).toEqual([
    [],
    [],
    [],
  ]);
}

test('a photo can be fetched by those who may read its memory, and its original by the owner alone', async () => {
  const { site, owner, memorial } = await withMemorial();
  const [sender, other] = [site.visitor(), site.visitor()];
  const helper = await letIn(owner, memorial, 'helper', site.visitor());
  await shareMemory(other, memorial, 'Something else.');
  const memory = await sharePhotos(sender, memorial, 'At the lake.', { 'lake.heic': await heicPhoto() });
  const [photo] = memory.photos;
  const people = [sender, owner, helper, other];
  const statuses = (path, headers = {}) =>
    Promise.all(people.map(async (person) => (await person.get(path, headers)).status));

  expect((await owner.get('/dashboard/waiting')).body).toContain(photo.path);
  expect(await statuses(copyOf(photo))).toEqual([200, 200, 200, 404]);
  await decide(helper, memorial, 'approve', memory);
  expect(await statuses(copyOf(photo))).toEqual([200, 200, 200, 200]);
  expect(await statuses(`${photo.path}/original`)).toEqual([404, 200, 404, 404]);

  await site.worker.drain();
  const etag = (await other.get(copyOf(photo))).headers.get('etag');
  await decide(owner, memorial, 'hide', memory);
  expect(await statuses(copyOf(photo), { 'if-none-match': etag })).toEqual([304, 304, 404, 404]);
  expect((await other.get(memorial.path)).body).not.toContain(photo.id);

  await decide(owner, memorial, 'approve', memory);
  await site.db.updateTable('memorials').set({ show_tributes: 0 }).execute();
  expect(await statuses(copyOf(photo))).toEqual([404, 200, 404, 404]);
});

test('an approved photo shows on the wall and nowhere else', async () => {
  const { site, owner, memorial } = await withMemorial();
  const files = { 'lake.jpg': await jpegPhoto({ takenOn: '2019-06-01T10:00:00' }) };
  const memory = await sharePhotos(site.visitor(), memorial, 'At the lake.', files);
  const [photo] = memory.photos;
  await decide(owner, memorial, 'approve', memory);
  for (const intent of ['main', 'cover'])
    await owner.post(`${memorial.path}/photos`, { intent, photo: photo.id });

  const [above, wall] = (await site.visitor().get(memorial.path)).body.split('data-name="tribute-wall"');
  expect(wall).toContain(photo.path);
  expect(above).not.toContain(photo.id);
  expect(photo.dated).toBeNull();
  for (const path of ['/gallery', '/dashboard', `${memorial.path}/edit`, `${memorial.path}/album`])
    expect((await owner.get(path)).body, path).not.toContain(photo.id);
});

test('a double click and a retry make one memory with one set of photos', async () => {
  const { site, memorial } = await withMemorial();
  const [sender, files] = [site.visitor(), await photos(2)];
  const share = () =>
    sharePhotos(sender, memorial, 'At the lake.', { ...files, 'again.jpg': files['1.jpg'] });
  const [first, ...rest] = [...(await Promise.all([share(), share()])), await share()];
  expect(rest).toEqual([first, first]);
  await site.worker.drain();
  expect(await rowsOf(site, 'media')).toHaveLength(2);
  expect(await filesOnDisk(site)).toHaveLength((await rowsOf(site, 'files')).length);
});

test('approved words sent again with a photo wait for approval, and the approved memory stays as it was', async () => {
  const { site, owner, memorial } = await withMemorial();
  const sender = site.visitor();
  const approved = await shareMemory(sender, memorial, 'At the lake.');
  await decide(owner, memorial, 'approve', approved);
  const again = await sharePhotos(sender, memorial, 'At the lake.', await photos(1));
  expect(again.status).toBe('waiting');
  const { memories } = (await site.visitor().get(`${memorial.path}/tributes`)).json();
  expect(memories.map(({ id, photos }) => [id, photos])).toEqual([[approved.id, undefined]]);
});

test('bad photos and too many are refused by name, and the words come back', async () => {
  const { site, memorial } = await withMemorial();
  const text = 'é'.repeat(2000);
  const bad = {
    ...(await photos(1)),
    'notes.jpg': Buffer.from('words'),
    'half.jpg': halfOf(await jpegPhoto({ noisy: true })),
  };
  for (const [files, message] of [
    [bad, 'notes.jpg is not an image file. half.jpg is incomplete or damaged.'],
    [await photos(5), 'A memory can have up to 4 photos.'],
    [await photos(9), 'A memory can have up to 4 photos.'],
  ]) {
    const page = await site.visitor().post(memorial.path, memoryForm(text, files));
    expect(page.status).toBe(422);
    for (const words of [message, text, 'choose any photos again']) expect(page.text).toContain(words);
  }
  await expectNothingStored(site);
});

test('a photo past the limit is refused while it is still being sent', async () => {
  const { site, memorial } = await withMemorial();
  const part = (disposition) => `--edge\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`;
  const sending = request(`${site.url}${memorial.path}/tributes`, {
    method: 'POST',
    headers: { origin: site.url, 'content-type': 'multipart/form-data; boundary=edge' },
  });
  const answer = new Promise((resolve, reject) => sending.on('response', resolve).on('error', reject));
  sending.write(`${part('name="text"')}At the lake.\r\n${part('name="photos"; filename="huge.jpg"')}`);
  sending.write(Buffer.alloc(51 * megabyte));
  const body = JSON.parse(Buffer.concat(await (await answer).toArray()).toString());
  sending.destroy();
  expect(body).toMatchObject({
    message: 'huge.jpg exceeds the 50MB size limit.',
    typed: { text: 'At the lake.' },
  });
  await expectNothingStored(site);
});

test('a closed wall and a nearly full disk take no photos, and give the words back', async () => {
  for (const [guestPosts, settings, status, message] of [
    ['closed', {}, 403, 'not taking new memories'],
    ['open', { DISK_RESERVE_MB: '100000000' }, 422, 'short of disk space'],
  ]) {
    const { site, memorial } = await withMemorial({}, settings);
    await site.db.updateTable('memorials').set({ guest_posts: guestPosts }).execute();
    const refused = await send(site.visitor(), memorial, await photos(1));
    expect(refused.status).toBe(status);
    expect(refused.json()).toMatchObject({
      message: expect.stringContaining(message),
      typed: { text: 'At the lake.' },
    });
    await expectNothingStored(site);
  }
});

test('refused uploads count toward the rate limit, which leaves words alone', async () => {
  const { site, memorial } = await withMemorial();
  const [sender, tooMany] = [site.visitor(), await photos(5)];
  for (let number = 0; number < 60; number++)
    expect((await send(sender, memorial, tooMany)).status).toBe(422);
  const slowed = await send(sender, memorial, await photos(1));
  expect([slowed.status, slowed.headers.has('retry-after'), slowed.json().typed.text]).toEqual([
    429,
    true,
    'At the lake.',
  ]);
  expect((await sender.post(memorial.path, memoryForm('Only words.', { '': Buffer.alloc(0) }))).status).toBe(
    303,
  );
});

test('waiting photos are capped for each sender and for the memorial, and hiding makes room', async () => {
  const { site, owner, memorial } = await withMemorial();
  const [eager, files] = [site.visitor(), await photos(4)];
  const first = await sharePhotos(eager, memorial, 'One', files);
  await sharePhotos(eager, memorial, 'Two', files);
  await sharePhotos(eager, memorial, 'Two', files);
  expect((await send(eager, memorial, files)).json().message).toContain('Up to 8 of your photos');

  const crowd = await Promise.all(Array.from({ length: 9 }, () => send(site.visitor(), memorial, files)));
  expect(crowd.filter(({ status }) => status !== 200).map((answer) => answer.json().message)).toEqual([
    expect.stringContaining('as many photos waiting'),
  ]);
  expect(await rowsOf(site, 'media')).toHaveLength(40);

  await decide(owner, memorial, 'hide', first);
  expect((await send(eager, memorial, files)).status).toBe(422);
  await site.db
    .updateTable('memories')
    .set({ created_at: '2020-01-01T00:00:00.000Z' })
    .where('id', '=', first.id)
    .execute();
  expect((await send(eager, memorial, files)).status).toBe(200);
});

test('a waiting photo uses no allowance, and is approved and counted even when there is no room', async () => {
  const { site, owner, memorial } = await withMemorial({}, { ACCOUNT_STORAGE_MB: '1' });
  const large = await photos(1, 0.7 * megabyte);
  const memory = await sharePhotos(site.visitor(), memorial, 'At the lake.', large);
  await addPhoto(owner, memorial, large['1.jpg']);
  expect((await decide(owner, memorial, 'approve', memory)).json().change.memory.photos).toEqual(
    memory.photos,
  );
  expect((await site.visitor().get(copyOf(memory.photos[0]))).status).toBe(200);

  const family = await letIn(owner, memorial, 'family', site.visitor());
  expect((await send(family, memorial, await photos(1))).json().message).toContain('1MB storage allowance');
  expect(await rowsOf(site, 'media')).toMatchObject([{ counted: 1 }, { counted: 1 }]);
});

test("on an open wall a stranger's photos show at once, use no allowance, and wait once past the cap", async () => {
  const { site, memorial } = await withMemorial({ privacy: 'unlisted' });
  const [sender, files] = [site.visitor(), await photos(4)];
  const statuses = [];
  for (const text of ['One', 'Two', 'Three', 'Four'])
    statuses.push((await sharePhotos(sender, memorial, text, files)).status);
  expect(statuses).toEqual(['approved', 'approved', 'waiting', 'waiting']);
  expect((await send(sender, memorial, files)).status).toBe(422);
  expect((await rowsOf(site, 'media')).map(({ counted }) => counted)).toEqual(Array(16).fill(0));
});

const deleteAccount = (person) =>
  person.post('/account', { intent: 'delete', understood: 'on', currentPassword: person.password });

test.each([
  ['deleting the memory', ({ owner, memorial, memory }) => decide(owner, memorial, 'delete', memory)],
  ['withdrawing it', ({ sender, memorial, memory }) => decide(sender, memorial, 'withdraw', memory)],
  ["deleting its writer's account", ({ sender }) => deleteAccount(sender)],
  ["erasing the memorial with its owner's account", ({ owner }) => deleteAccount(owner)],
])('%s removes its files', async (_name, remove) => {
  const { site, owner, memorial } = await withMemorial();
  const sender = await site.visitor().register();
  const memory = await sharePhotos(sender, memorial, 'At the lake.', await photos(2));
  expect((await filesOnDisk(site)).length).toBeGreaterThanOrEqual(4);
  await remove({ owner, sender, memorial, memory });
  await expectNothingStored(site);
});
