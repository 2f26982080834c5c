import { expect, test } from 'vitest';
import { addPhoto, filesOnDisk, rowsOf, scripted } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { withMemorial } from '../../tributes/live/watch';

async function withRemovedCover() {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public' });
  const photo = await addPhoto(owner, memorial, await jpegPhoto());
  const send = (intent, person = owner) =>
    person.post(`${memorial.path}/photos`, { intent, photo: photo.id, undoable: 'on' }, scripted);
  await owner.post(`${memorial.path}/album`, { intent: 'describe', item: photo.id, caption: 'Asleep' });
  await send('main');
  await send('remove');
  return { site, owner, memorial, photo, send };
}

test('a removed photo is gone for everyone at once, and Undo brings it back as it was', async () => {
  const { site, owner, memorial, photo, send } = await withRemovedCover();
  for (const person of [owner, site.visitor()]) {
    for (const path of [memorial.path, `${memorial.path}/album`, '/gallery'])
      expect((await person.get(path)).body).not.toContain(photo.id);
    expect((await person.get(`${photo.path}/640.webp`)).status).toBe(404);
  }
  expect((await owner.get(`${memorial.path}/copy`)).body).not.toContain('Asleep');

  expect((await send('restore', site.visitor())).status).toBe(404);
  expect((await send('restore')).json().photos).toMatchObject([{ id: photo.id, caption: 'Asleep' }]);
  expect(await rowsOf(site, 'jobs')).not.toContainEqual(
    expect.objectContaining({ kind: 'erase-removed-media' }),
  );
});

test('after the undo period its files are erased, and Undo says so', async () => {
  const { site, send } = await withRemovedCover();
  await site.db
    .updateTable('jobs')
    .set({ run_at: '2020-01-01T00:00:00.000Z' })
    .where('kind', '=', 'erase-removed-media')
    .execute();
  await expect
    .poll(async () => {
      await site.worker.drain();
      return filesOnDisk(site);
    })
    .toEqual([]);
  expect((await send('restore')).json().message).toContain('too late');
});

test('Undo does not claim to bring back a photo that was taken down meanwhile', async () => {
  const { site, send } = await withRemovedCover();
  await site.db.updateTable('media').set({ taken_down: 1 }).execute();
  expect((await send('restore')).json().message).toContain('taken it down');
});
