import { expect, test } from 'vitest';
import { captureIdeasFor } from '~/features/media/capture/capture-ideas';
import { petTypeTable } from '~/features/memorials/pets/pet-type-table';
import { downloadCopy, importCopy } from '../keepsakes/import-steps';
import { letIn } from '../support/family';
import { filesForm, publish, scripted } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';
import { fixture, rowOf } from './recordings/steps';

async function setUp() {
  const site = await startSite({ FFMPEG_PATH: 'off' });
  const owner = await site.visitor().register();
  const page = await publish(owner, { petType: 'Cat', stillWithUs: 'on', privacy: 'unlisted' });
  const capture = async (topic, files, person = owner) => {
    const path = `${page.path}/upload?album&capture=${topic}`;
    return rowOf(site, (await person.post(path, filesForm(files), scripted)).json().results[0].photo);
  };
  return { site, owner, page, capture };
}

test('every animal has a short list that suits it, and never speaks of death', () => {
  const topicsOf = (species) => captureIdeasFor({ name: 'Bella', species }).map(({ topic }) => topic);
  expect(topicsOf('dog')).toEqual(['sound', 'print', 'habit', 'together', 'rest']);
  expect(topicsOf('Tortoise')).not.toContain('sound');
  for (const [species] of petTypeTable) {
    const words = JSON.stringify(captureIdeasFor({ name: '$& Bella', species }));
    expect(words).not.toContain('@');
    expect(findWordsOfDeath(words)).toEqual([]);
  }
});

test('a sound lands under Audio and a picture among the stars, and both are still ticked after an import', async () => {
  const { site, owner, page, capture } = await setUp();
  const purr = await capture('sound', { 'a.m4a': fixture('purr.m4a') });
  const paw = await capture('print', { 'image.jpg': await jpegPhoto() });
  expect(purr).toMatchObject({ kind: 'audio', caption: 'Bella’s purr', starred: 0 });
  expect(paw).toMatchObject({ caption: 'Bella’s paw', starred: 1 });
  const shown = (await site.visitor().get(page.path)).body;
  for (const { caption } of [purr, paw]) expect(shown).toContain(caption);

  const other = await site.visitor().register();
  const [copy] = await importCopy(other, (await downloadCopy(owner, page)).zip);
  const list = (await other.get(`${copy.path}/capture`)).body;
  expect(list.match(/It is on the page, under \w+/g)).toEqual([
    'It is on the page, under Audio',
    'It is on the page, under Photos',
  ]);
});

test('a photo that is in the album already keeps its caption, and family cannot star one', async () => {
  const { site, owner, page, capture } = await setUp();
  const files = { 'us.jpg': await jpegPhoto() };
  const aunt = await letIn(owner, page, 'family', site.visitor());
  const { id, ...added } = await capture('together', files, aunt);
  expect(added).toMatchObject({ captured_as: null, caption: '', starred: 0 });
  await owner.post(`${page.path}/album`, { intent: 'describe', item: id, caption: 'Us two', date: '' });
  expect(await capture('together', files)).toMatchObject({ id, captured_as: 'together', caption: 'Us two' });
});

test('an upload in parts is filed too, and a form without scripts returns to the list', async () => {
  const { site, owner, page } = await setUp();
  const bytes = await jpegPhoto();
  const begun = await owner.post(`${page.path}/uploads`, { name: 'a.jpg', bytes: String(bytes.length) });
  const { url } = begun.json();
  const headers = { 'content-type': 'application/offset+octet-stream', 'upload-offset': '0' };
  await owner.request(url, { method: 'PATCH', headers, body: bytes });
  const { photo } = (await owner.post(`${url}?steps&capture=rest`, {})).json();
  expect(await rowOf(site, photo)).toMatchObject({ captured_as: 'rest' });

  const plain = await owner.post(`${page.path}/upload?album&capture=print`, filesForm({ 'a.jpg': bytes }));
  expect(plain.headers.get('location')).toBe(`/memorial/${page.id}/capture`);
});
