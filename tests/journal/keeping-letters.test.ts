import sharp from 'sharp';
import { expect, test } from 'vitest';
import { daysAgo, runJob } from '../dashboard/steps';
import { letIn } from '../support/family';
import { heicPhoto } from '../support/heif-photos';
import { letterForm, sendLetterPhoto, writeLetter } from '../support/letters';
import { filesOnDisk, publish, rowsOf } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

const smallPhoto = () => jpegPhoto({ width: 60, height: 40 });

async function setUp(settings = {}) {
  const site = await startSite(settings);
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'unlisted' });
  const guest = await letIn(owner, memorial, 'co-owner', await site.visitor().continueAsGuest());
  const storedFiles = async () => {
    await site.worker.drain();
    return filesOnDisk(site);
  };
  return { site, owner, memorial, guest, storedFiles };
}

test('a letter keeps one upright picture with no metadata, which goes when it is replaced, removed or deleted', async () => {
  const { site, owner, memorial, guest, storedFiles } = await setUp();
  const photo = await jpegPhoto({ width: 2000, height: 1000, orientation: 6, gps: true });
  const id = await writeLetter(owner, memorial, 'Dear Bella', { photo });
  const served = await owner.get(`/letters/${id}/photo`);
  expect(served.headers.get('cache-control')).toBe('no-store');
  const shown = await sharp(served.bytes).metadata();
  expect(shown).toMatchObject({ format: 'webp', width: 1440, height: 720 });
  expect(shown.exif ?? shown.xmp).toBeUndefined();
  expect([...(await rowsOf(site, 'media')), ...(await rowsOf(site, 'files'))]).toEqual([]);

  const [first] = await storedFiles();
  expect((await sendLetterPhoto(guest, memorial, id, await smallPhoto())).status).toBe(404);
  expect((await sendLetterPhoto(owner, memorial, id, Buffer.from('words'), 'a.jpg')).json()).toEqual({
    message: 'a.jpg is not an image file.',
  });
  expect(await storedFiles()).toEqual([first]);

  expect((await sendLetterPhoto(owner, memorial, id, heicPhoto())).json().photo.width).toBe(128);
  expect(await storedFiles()).toEqual([expect.not.stringContaining(first)]);
  await owner.post(`${memorial.path}/letters/photo`, { letter: id, removePhoto: '' });
  expect(await storedFiles()).toEqual([]);

  await sendLetterPhoto(owner, memorial, id, await smallPhoto());
  await owner.post(`/letters/${id}`, { confirmed: 'yes' });
  expect(await storedFiles()).toEqual([]);
});

test('a photo counts toward its writer’s allowance, and no figure tells the other owner of it', async () => {
  const { site, owner, memorial, guest, storedFiles } = await setUp({ GUEST_STORAGE_MB: '1' });
  const figures = async (person) => {
    const [album, keepsakes] = await Promise.all(
      ['album', 'keepsakes'].map((page) => person.get(`${memorial.path}/${page}.data`)),
    );
    return [/"used",(\d+)/.exec(album.body)?.[1], /"complete",(\d+)/.exec(keepsakes.body)?.[1]];
  };
  const before = await figures(guest);
  const theirs = await writeLetter(guest, memorial, 'From June', { photo: await smallPhoto() });
  expect(await figures(owner)).toEqual(before);

  const guestsFigures = await figures(guest);
  const id = await writeLetter(owner, memorial, 'From Ann', { photo: await jpegPhoto() });
  const size = String((await owner.get(`/letters/${id}/photo`)).bytes.length);
  expect((await figures(owner))[0]).toBe(size);
  expect(await figures(guest)).toEqual(guestsFigures);

  await site.db
    .updateTable('letter_photos')
    .set({ bytes: 2 ** 20 })
    .where('letter_id', '=', theirs)
    .execute();
  const another = await writeLetter(guest, memorial, 'Again');
  expect((await sendLetterPhoto(guest, memorial, another, await smallPhoto())).json().message).toContain(
    'does not fit in the 1MB storage allowance',
  );
  expect((await sendLetterPhoto(guest, memorial, theirs, await smallPhoto())).status).toBe(200);
  expect(await storedFiles()).toHaveLength(2);
});

test('an autosave cannot be used to send more than a form holds', async () => {
  const { owner, memorial } = await setUp();
  const form = letterForm({ text: 'Dear Bella' }, Buffer.alloc(2 ** 21));
  expect((await owner.post(`${memorial.path}/letters/save`, form)).status).toBe(413);
});

test('a co-owner’s letter outlasts the memorial, a long absence and signing in, and goes with their account', async () => {
  const { site, owner, memorial, guest, storedFiles } = await setUp();
  await writeLetter(owner, memorial, 'From Ann', { photo: await smallPhoto() });
  const id = await writeLetter(guest, memorial, 'From June', { photo: await smallPhoto() });

  expect((await owner.get(`${memorial.path}/delete`)).text).toContain('private letters');
  await site.db
    .updateTable('memorials')
    .set({ deleted_at: daysAgo(31) })
    .execute();
  await runJob(site, 'erase-deleted');
  expect(await rowsOf(site, 'letters')).toMatchObject([{ id, memorial_id: null, pet_name: 'Bella' }]);
  expect(await storedFiles()).toHaveLength(1);

  for (const [table, column] of [
    ['users', 'created_at'],
    ['sessions', 'updated_at'],
  ])
    await site.db
      .updateTable(table)
      .set({ [column]: daysAgo(40) })
      .execute();
  await runJob(site, 'clear-empty-guests');
  const june = await site.visitor().register();
  await guest.post('/login', { email: june.email, password: june.password });
  expect((await june.get(`/letters/${id}`)).text).toContain('From June');
  expect((await june.get(`/letters/${id}/photo`)).status).toBe(200);

  expect((await june.get('/account')).text).toContain('All your private letters, and their photos');
  await june.post('/account', { intent: 'delete', understood: 'on', currentPassword: june.password });
  expect(await rowsOf(site, 'letters')).toEqual([]);
  expect(await storedFiles()).toEqual([]);
});
