import { expect, test } from 'vitest';
import { addPhoto, edit, noticeFor, publish, sendTribute, shareMemory } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

test('nothing of a memorial can be had at any address from the moment it turns private', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, {
    petName: 'Juniper',
    tribute: 'Slept in sunbeams.',
    customUrl: 'old',
  });
  await edit(owner, memorial, { customUrl: 'current-address' });
  await shareMemory(owner, memorial, 'Chased every leaf.');
  const photo = await addPhoto(owner, memorial, await jpegPhoto());
  const others = [site.visitor(), await site.visitor().register()];

  const paths = [memorial.id, memorial.id.toUpperCase(), 'old', 'current-address'].flatMap((address) =>
    ['', '.data', '/tributes', `/media/${photo.id}/640.webp`, `/media/${photo.id}/320.webp`].map(
      (rest) => `/memorial/${address}${rest}`,
    ),
  );
  const secrets = /Juniper|sunbeams|every leaf|WEBPVP8/;
  const tags = {};
  for (const path of paths) {
    const answer = await others[0].follow(others[0].get(path));
    if (answer.status !== 202) expect(answer.body, path).toMatch(secrets);
    expect(answer.headers.get('cache-control'), path).toBe('private, no-cache');
    tags[path] = answer.headers.get('etag') ?? '*';
  }
  const copy = `${photo.path}/640.webp`;
  expect((await others[0].get(copy, { 'if-none-match': tags[copy] })).status).toBe(304);

  await edit(owner, memorial, { privacy: 'private' });

  for (const other of others) {
    for (const path of paths) {
      for (const init of [
        {},
        { method: 'HEAD' },
        { headers: { 'if-none-match': tags[path] } },
        { headers: { range: 'bytes=0-99' } },
      ]) {
        const { status, headers, body } = await other.request(path, init);
        expect([202, 302, 404], path).toContain(status);
        expect(headers.get('etag'), path).toBeNull();
        expect([...headers].join() + body, path).not.toMatch(secrets);
        expect([...headers].join() + body, path).not.toContain('current-address');
      }
    }
    expect(noticeFor(other)).toBe('Private Memorial');
  }
  expect((await owner.get('/memorial/old')).location).toBe('/memorial/current-address');
  expect((await owner.get(copy)).status).toBe(200);
});

test("owning one memorial gives no reach into another's photos or memories", async () => {
  const site = await startSite();
  const [owner, other] = [await site.visitor().register(), await site.visitor().register()];
  const hidden = await publish(owner, { privacy: 'private' });
  const photo = await addPhoto(owner, hidden, await jpegPhoto());
  const memory = await shareMemory(owner, hidden, 'Chased every leaf.');
  const theirs = await publish(other);

  for (const variant of ['640.webp', 'original'])
    expect((await other.get(`${theirs.path}/media/${photo.id}/${variant}`)).status).toBe(404);
  await other.post(`${theirs.path}/photos`, { intent: 'remove', photo: photo.id });
  for (const intent of ['approve', 'hide', 'delete'])
    expect((await sendTribute(other, theirs, { intent, memory: memory.id })).body).not.toContain(memory.text);

  expect((await owner.get(`${photo.path}/640.webp`)).status).toBe(200);
  expect((await owner.get(`${hidden.path}/tributes`)).json().memories).toMatchObject([
    { id: memory.id, text: memory.text, status: 'approved' },
  ]);
});
