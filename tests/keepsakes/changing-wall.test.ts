import { expect, onTestFinished, test, vi } from 'vitest';
import { fixture } from '../media/recordings/steps';
import { publish, reply, sendTribute, sharePhotos, shareRecording } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';
import { downloadCopy, importCopy, sha256 } from './import-steps';

async function wall() {
  const site = await startSite({ FFMPEG_PATH: 'off' });
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public' });
  const memory = await sharePhotos(owner, memorial, 'At the lake', { 'lake.jpg': await jpegPhoto() });
  await reply(owner, memorial, memory, 'I remember');
  await site.worker.drain();
  return { site, owner, memorial, memory };
}

const pageOfMemories = /union all/;
const replies = /order by "reply_to"/;

/** Makes a change just before the `nth` statement that matches. */
function before(site, pattern, nth, change) {
  const executor = site.db.getExecutor();
  const execute = executor.executeQuery.bind(executor);
  const made = vi.fn(change);
  let seen = 0;
  const spy = vi.spyOn(executor, 'executeQuery').mockImplementation(async (query, ...rest) => {
    if (pattern.test(query.sql) && ++seen === nth) await made();
    return execute(query, ...rest);
  });
  onTestFinished(() => spy.mockRestore());
  return made;
}

test('memories that are posted while a copy is made come with their files and replies', async () => {
  const { site, owner, memorial } = await wall();
  before(site, pageOfMemories, 1, async () => {
    const voice = await shareRecording(owner, memorial, 'purr.mp3', fixture('purr.mp3'));
    await reply(owner, memorial, voice, 'That purr');
    await sharePhotos(owner, memorial, 'Asleep', { 'nap.jpg': await jpegPhoto({ width: 60, height: 40 }) });
  });
  const { copy, files, zip } = await downloadCopy(owner, memorial);
  expect(copy.memories).toMatchObject([
    { text: 'At the lake', photos: [{ filename: 'lake.jpg' }], replies: [{ text: 'I remember' }] },
    { text: '', recording: { filename: 'purr.mp3' }, replies: [{ text: 'That purr' }] },
    { text: 'Asleep', photos: [{ filename: 'nap.jpg' }] },
  ]);
  const [original] = copy.memories[1].recording.files;
  expect(sha256(files[original.path])).toBe(original.sha256);
  await importCopy(owner, zip);
});

test('a memory that is removed after its words were read is left out, with its replies', async () => {
  const { site, owner, memorial, memory } = await wall();
  // The first statement for replies reads the owners' thanks.
  before(site, replies, 2, () => sendTribute(owner, memorial, { intent: 'delete', memory: memory.id }));
  const { copy, files } = await downloadCopy(owner, memorial);
  expect(copy.memories).toEqual([]);
  expect(files['index.html'].toString()).not.toMatch(/At the lake|I remember/);
});

test.each([
  ['enters', 'memory', 'album', { photos: [{ filename: 'lake.jpg' }], albumPhotos: [] }],
  ['leaves', 'album', 'memory', { photos: [], albumPhotos: [0] }],
])('a photo that %s the album meanwhile is on its memory once', async (_way, from, to, expected) => {
  const { site, owner, memorial } = await wall();
  const moveTo = (collection) => site.db.updateTable('media').set({ collection }).execute();
  await moveTo(from);
  const moved = before(site, pageOfMemories, 1, () => moveTo(to));
  expect((await downloadCopy(owner, memorial)).copy.memories).toMatchObject([expected]);
  expect(moved).toHaveBeenCalledOnce();
});
