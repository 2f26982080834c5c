import { expect, test } from 'vitest';
import { addPhoto, scripted } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { withMemorial } from '../../tributes/live/watch';

async function withPhotos(count) {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public', birthDate: '2010' });
  const photos = [];
  for (let at = 0; at < count; at++) {
    const bytes = await jpegPhoto({ width: 400 + at, takenOn: `201${at + 1}-05-08T10:00:00` });
    photos.push(await addPhoto(owner, memorial, bytes));
  }
  const change = (intent, { id }) => owner.post(`${memorial.path}/album`, { intent, item: id });
  const page = async (path = memorial.path) => (await site.visitor().get(path)).body;
  return { site, owner, memorial, photos, change, page };
}

const mainPhotoIn = (html) => /<img[^>]*alt="Photo of Bella"[^>]*>/.exec(html)?.[0];
const veilsIn = (html) => html.match(/class="veil veil-always/g)?.length ?? 0;

test('a marked cover gives way everywhere, and returns when the mark is removed', async () => {
  const { owner, photos, change, page } = await withPhotos(3);
  const [first, second, chosen] = photos;
  await change('cover', chosen);
  expect(mainPhotoIn(await page())).toContain(chosen.id);
  expect(await page('/gallery')).toContain(chosen.id);

  await change('veil', chosen);
  await change('veil', first);
  for (const html of [
    mainPhotoIn(await page()),
    await page('/gallery'),
    (await owner.get('/dashboard')).body,
  ]) {
    expect(html).toContain(second.id);
    expect(html).not.toContain(chosen.id);
    expect(html).not.toContain(first.id);
  }
  expect(veilsIn(await page())).toBe(2);

  await change('unveil', chosen);
  expect(mainPhotoIn(await page())).toContain(chosen.id);
});

test('when the only photo is marked our drawing stands in, and the photo is still in the album and the edit form', async () => {
  const { owner, memorial, photos, change, page } = await withPhotos(1);
  await change('veil', photos[0]);
  for (const html of [await page(), (await owner.get(`${memorial.path}/edit`)).body]) {
    expect(mainPhotoIn(html)).toBeUndefined();
    expect(html).toContain('A drawing in memory of Bella');
    expect(veilsIn(html)).toBe(1);
  }
  expect(/property="og:image" content="(.*?)"/.exec(await page())[1]).not.toContain(photos[0].id);
});

test('a marked photo is refused as the main photo, with the reason', async () => {
  const { site, owner, memorial, photos, change } = await withPhotos(2);
  await change('veil', photos[1]);
  for (const response of [
    await change('cover', photos[1]),
    await owner.post(`${memorial.path}/photos`, { intent: 'main', photo: photos[1].id }, scripted),
  ]) {
    expect(response.status).toBe(422);
    expect(response.body).toContain('A photo from the last days cannot be the main photo.');
  }
  expect(await site.db.selectFrom('memorials').select('cover_id').execute()).toEqual([{ cover_id: null }]);
});

test('the slideshow and the timeline leave out a marked photo', async () => {
  const { memorial, photos, change, page } = await withPhotos(3);
  await change('veil', photos[1]);
  const pictures = async (query) => JSON.parse(await page(`${memorial.path}/album/pictures${query}`));
  expect(await pictures('')).toMatchObject({ total: 3, stills: 3, veiledStills: 1 });
  expect(await pictures('?stills=on')).toMatchObject({
    total: 2,
    photos: [{ id: photos[0].id }, { id: photos[2].id }],
  });

  const [timeline] = /aria-labelledby="timeline-title".*?<\/section>/s.exec(await page());
  expect(photos.map(({ id }) => timeline.includes(id))).toEqual([true, false, true]);

  expect(await page()).toContain('Play slideshow');
  await change('veil', photos[0]);
  expect(await page()).not.toContain('Play slideshow');
});

test('a video can be marked, and a sound cannot', async () => {
  const { site, photos, change, page } = await withPhotos(2);
  for (const [at, kind] of ['video', 'audio'].entries())
    await site.db.updateTable('media').set({ kind }).where('id', '=', photos[at].id).execute();
  await change('veil', photos[0]);
  expect((await change('veil', photos[1])).body).toContain('Only a photo or a video can be veiled.');
  expect(veilsIn(await page())).toBe(1);
});
