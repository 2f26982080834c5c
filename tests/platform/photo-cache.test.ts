import { Readable } from 'node:stream';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { letIn, setPagePassword, unlock } from '../support/family';
import { addPhoto, edit, publish, sendTribute, sharePhotos } from '../support/memorials';
import { makeOperator, report, takeDown } from '../support/operators';
import { stopTheCachesClock } from '../support/page-cache';
import { jpegPhoto } from '../support/photos';
import { openSite, startSite } from '../support/start-site';

const copyOf = (photo) => `${photo.path}/${photo.width}.webp`;

async function furnish(site, fields = {}) {
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'unlisted', guestPosts: 'open', ...fields });
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  return { site, owner, memorial, photo };
}

test('a crowd, signed in or not, costs one reading of a photo, and gets the headers that the route gives', async () => {
  const { site, owner, photo } = await furnish(await startSite());
  stopTheCachesClock();
  const read = vi.spyOn(site.platform.files, 'read');
  const [first, ...rest] = await Promise.all(
    [site.visitor(), site.visitor(), owner].map((person) => person.get(copyOf(photo))),
  );
  expect(read).toHaveBeenCalledOnce();

  const routed = await site.visitor().get(copyOf(photo), { range: 'bytes=0-' });
  for (const { bytes } of [first, ...rest]) expect(bytes).toEqual(routed.bytes);
  for (const name of ['cache-control', 'content-security-policy', 'content-type', 'etag', 'x-robots-tag'])
    expect(first.headers.get(name), name).toBe(routed.headers.get(name));
});

test('a photo that the store cut short is not kept', async () => {
  const { site, photo } = await furnish(await startSite());
  stopTheCachesClock();
  const whole = await site.visitor().get(copyOf(photo), { range: 'bytes=0-' });
  vi.spyOn(site.platform.files, 'read').mockResolvedValueOnce(Readable.from([whole.bytes.subarray(0, 9)]));
  for (let asked = 0; asked < 2; asked++)
    expect((await site.visitor().get(copyOf(photo))).bytes).toEqual(whole.bytes);
});

test('a photo that was kept for those who were let in is given to nobody else', async () => {
  const { site, owner, memorial, photo } = await furnish(await startSite());
  stopTheCachesClock();
  await setPagePassword(owner, memorial, 'under the oak');
  const friend = site.visitor();
  await unlock(friend, memorial, 'under the oak');
  const elsewhere = await furnish(site);
  const outsider = await letIn(elsewhere.owner, elsewhere.memorial, 'family', site.visitor());
  const statuses = async () => {
    // They ask at once, and so are checked together.
    const asking = [friend, owner, site.visitor(), outsider].map((person) => person.get(copyOf(photo)));
    return (await Promise.all(asking)).map(({ status }) => status);
  };
  expect(await statuses()).toEqual([200, 200, 404, 404]);
  await setPagePassword(owner, memorial, 'by the river');
  expect(await statuses()).toEqual([404, 200, 404, 404]);
});

describe('a kept photo is refused from the first request after', () => {
  const ofThePage = {
    'going private': ({ owner, memorial }) => edit(owner, memorial, { privacy: 'private' }),
    'a password': ({ owner, memorial }) => setPagePassword(owner, memorial, 'under the oak'),
    'its removal': ({ owner, memorial, photo }) =>
      owner.post(`${memorial.path}/album`, { intent: 'remove', item: photo.id }),
    'a removal that can be undone': ({ owner, memorial, photo }) =>
      owner.post(`${memorial.path}/album`, { intent: 'remove', item: photo.id, undoable: '' }),
    'deleting the page': ({ owner, memorial }) => owner.post(`${memorial.path}/delete`, { intent: 'delete' }),
    'the page’s takedown': async ({ site, memorial }) =>
      takeDown(await makeOperator(site), await report(site, site.visitor(), memorial)),
  };
  const ofAMemory = {
    'hiding its memory': ({ owner, memorial, memory }) =>
      sendTribute(owner, memorial, { intent: 'hide', memory: memory.id }),
    'deleting its memory': ({ writer, memorial, memory }) =>
      sendTribute(writer, memorial, { intent: 'withdraw', memory: memory.id }),
    'its memory’s takedown': async ({ site, memorial, memory }) =>
      takeDown(
        await makeOperator(site),
        await report(site, site.visitor(), memorial, `?memory=${memory.id}`),
      ),
    'its writer’s leaving': ({ writer }) =>
      writer.post('/account', { intent: 'delete', understood: 'on', currentPassword: writer.password }),
  };

  let site;
  beforeAll(async () => {
    site = await openSite();
    return site.close;
  });

  test.for(Object.entries({ ...ofThePage, ...ofAMemory }))('%s', async ([name, change]) => {
    const furnished = await furnish(site);
    const writer = await site.visitor().register();
    const memory = await sharePhotos(writer, furnished.memorial, 'At the lake', {
      // A photo that was taken down cannot be added again.
      'lake.jpg': await jpegPhoto({ width: 30, height: 20, noisy: true }),
    });
    const path = copyOf(name in ofAMemory ? memory.photos[0] : furnished.photo);
    stopTheCachesClock();
    const kept = await site.visitor().get(path);
    expect(kept.status).toBe(200);

    await change({ ...furnished, writer, memory });
    for (const headers of [{ 'if-none-match': kept.headers.get('etag') }, {}])
      expect((await site.visitor().get(path, headers)).status).toBe(404);
  });
});
