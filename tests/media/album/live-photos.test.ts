import { expect, test } from 'vitest';
import { downloadCopy, importCopy } from '../../keepsakes/import-steps';
import { letIn } from '../../support/family';
import { livePhotoStill } from '../../support/live-photo-still';
import { filesForm, filesOnDisk, rowsOf, scripted } from '../../support/memorials';
import { makeOperator, reinstateAll, report, takeDown } from '../../support/operators';
import { fixture, livePhotoId, probe, setUp } from '../recordings/steps';

const still = await livePhotoStill(livePhotoId);
const halves = { 'IMG_1.JPG': still, 'IMG_1.MOV': fixture('live.mov') };
const albumOf = async (site) =>
  (await rowsOf(site, 'media')).filter(({ collection }) => collection === 'album');

async function withLivePhoto() {
  const furnished = await setUp('off');
  await furnished.add('IMG_1.JPG', still);
  const { photo } = await furnished.add('live.mov');
  const status = async () => (await furnished.visitor.get(`${photo.motion}/playback`)).status;
  return { ...furnished, photo, status };
}

test.for([
  ['IMG_1.JPG', 'IMG_1.MOV'],
  ['IMG_1.MOV', 'IMG_1.JPG'],
])('%s and then %s are one item that can move, and neither is added twice', async ([first, second]) => {
  const { site, owner, memorial, add, visitor } = await setUp('off');
  await add(first, halves[first]);
  const { photo, ...outcome } = await add(second, halves[second]);
  expect(outcome).toEqual({ duplicate: false, joined: true });
  expect(await albumOf(site)).toMatchObject([{ id: photo.id, kind: 'photo' }]);
  expect((await visitor.get(`${memorial.path}/album`)).body).toContain('Live Photo');

  const { bytes } = await visitor.get(`${photo.motion}/playback`);
  expect(await probe(bytes)).toMatchObject({ size: '96x64', codecs: ['avc', 'aac'] });
  expect([halves['IMG_1.MOV'], bytes].map((file) => file.includes('48.8577'))).toEqual([true, false]);
  expect((await visitor.get(`${photo.motion}/original`)).status).toBe(404);
  expect((await owner.get(`${photo.motion}/original`)).bytes).toEqual(halves['IMG_1.MOV']);

  for (const [name, content] of Object.entries(halves))
    expect(await add(name, content)).toMatchObject({ duplicate: true, photo: { id: photo.id } });
  expect(await rowsOf(site, 'media')).toHaveLength(2);
});

test('halves that arrive together are joined', async () => {
  const { site, add } = await setUp('off');
  await Promise.all(Object.entries(halves).map(([name, content]) => add(name, content)));
  expect(await albumOf(site)).toMatchObject([{ kind: 'photo', motion_id: expect.any(String) }]);
});

test('what an owner wrote on the video passes to the photo that arrives later', async () => {
  const { owner, memorial, add } = await setUp('off');
  const item = (await add('live.mov')).photo.id;
  await owner.post(`${memorial.path}/album`, { intent: 'describe', item, caption: 'Wagging', date: '2011' });
  expect((await add('IMG_1.JPG', still)).photo).toMatchObject({ caption: 'Wagging', dated: '2011' });
});

test("another photo, or another person's video, is not joined", async () => {
  const { site, owner, memorial, add } = await setUp('off');
  await add('other.jpg', await livePhotoStill(livePhotoId.replace('5A', '6B'), 1));
  await add('IMG_1.JPG', still);
  const aunt = await letIn(owner, memorial, 'family', site.visitor());
  await aunt.post(`${memorial.path}/upload?album`, filesForm({ 'IMG_1.MOV': halves['IMG_1.MOV'] }), scripted);
  expect((await albumOf(site)).map(({ motion_id }) => motion_id)).toEqual([null, null, null]);
});

test('its video is hidden, brought back and erased with it', async () => {
  const { site, owner, memorial, photo, status } = await withLivePhoto();
  const send = (intent, more) =>
    owner.post(`${memorial.path}/photos`, { intent, photo: photo.id, ...more }, scripted);
  await send('remove', { undoable: 'on' });
  expect(await status()).toBe(404);
  await send('restore');
  expect(await status()).toBe(200);

  await send('remove');
  await site.worker.drain();
  expect([await rowsOf(site, 'media'), await filesOnDisk(site)]).toEqual([[], []]);
});

test('an operator sees its video, and a takedown covers both halves', async () => {
  const { site, memorial, add, visitor, photo, status } = await withLivePhoto();
  const operator = await makeOperator(site);
  const handle = await report(site, visitor, memorial, `?media=${photo.id}`);
  const [, recording] = /<video[^>]* src="([^"]+)"/.exec((await operator.get('/admin')).body);
  expect((await operator.get(recording)).status).toBe(200);

  await takeDown(operator, handle);
  expect(await status()).toBe(404);
  expect((await add('live.mov')).refusal.description).toContain('taken down');
  await reinstateAll(site, operator);
  expect(await status()).toBe(200);
});

test.for(['complete', 'sharing'])(
  'the %s copy holds it as one item, which still moves once imported',
  async (form) => {
    const { owner, memorial } = await withLivePhoto();
    const { zip, copy, files } = await downloadCopy(owner, memorial, form);
    expect(copy.album).toMatchObject([{ kind: 'photo', motion: { kind: 'video' } }]);
    expect(String(files['index.html'])).toContain('href="album/0001-motion.mp4"');
    expect(zip.includes('48.8577')).toBe(form === 'complete');

    const other = await setUp('off');
    const [imported] = await importCopy(other.owner, zip);
    const [{ motion_id }, ...others] = await albumOf(other.site);
    expect(others).toEqual([]);
    const { bytes } = await other.owner.get(`${imported.path}/media/${motion_id}/playback`);
    expect((await probe(bytes)).size).toBe('96x64');
  },
);
