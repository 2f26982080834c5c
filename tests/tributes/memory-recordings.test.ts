import { expect, test } from 'vitest';
import { downloadCopy, importCopy } from '../keepsakes/import-steps';
import { fixture } from '../media/recordings/steps';
import { letIn } from '../support/family';
import {
  filesOnDisk,
  memoryForm,
  rowsOf,
  sendTribute,
  shareRecording,
  uploadForMemory,
  wallOf,
} from '../support/memorials';
import { makeOperator, takeDown } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { withMemorial } from './live/watch';

const place = '+48.8577+002.2950';

/** Silence, in as few bytes as a WAV file allows. */
function silentSound(seconds) {
  const samples = seconds * 8000;
  const header = Buffer.from(
    'RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data____',
    'latin1',
  );
  header.writeUInt32LE(samples + 36, 4);
  header.writeUInt32LE(samples, 40);
  return Buffer.concat([header, Buffer.alloc(samples, 128)]);
}

test("a stranger's video waits with its memory, and no file of it keeps the place", async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public', showAudio: '' });
  const [sam, visitor] = [site.visitor(), site.visitor()];
  expect(fixture('walk.mp4').includes(place)).toBe(true);
  const upload = await uploadForMemory(sam, memorial, 'walk.mp4', fixture('walk.mp4'));
  const share = async () =>
    (await sendTribute(sam, memorial, { intent: 'memory', name: 'Sam', text: '', upload: upload.id })).json();
  const { id, recording, status } = (await share()).change.memory;
  expect([status, recording.kind, (await share()).repeated]).toEqual(['waiting', 'video', true]);
  const statuses = () =>
    Promise.all([sam, visitor].map(async (person) => (await person.get(recording.recording.url)).status));
  expect(await statuses()).toEqual([200, 404]);

  await sendTribute(owner, memorial, { intent: 'approve', memory: id });
  expect(await statuses()).toEqual([200, 200]);
  await site.worker.drain();
  for (const { variant } of await rowsOf(site, 'files')) {
    const file = await owner.get(`${recording.path}/${variant}`);
    expect([file.status, file.bytes.includes(place)], variant).toEqual([200, false]);
  }
  expect((await visitor.get(`${memorial.path}/album`)).body).not.toContain(recording.id);
  expect((await owner.get('/dashboard')).text).toContain('Sam shared a video of Bella');

  await sendTribute(sam, memorial, { intent: 'withdraw', memory: id });
  await site.worker.drain();
  expect(await filesOnDisk(site)).toEqual([]);
});

test("a voice plays while the album's sounds are switched off, and survives both kinds of copy", async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  await site.db.updateTable('memorials').set({ show_audio: 0 }).execute();
  const { recording } = await shareRecording(site.visitor(), memorial, 'purr.m4a', fixture('purr.m4a'));
  expect((await site.visitor().get(recording.recording.url)).status).toBe(200);

  for (const form of ['complete', 'sharing']) {
    const { zip, files } = await downloadCopy(owner, memorial, form);
    expect(String(files['index.html'])).toMatch(
      /<audio[^>]* src="memories\/0001-1\.mp4|<audio[^>]* src="memories\/0001-1\.m4a/,
    );
    const [imported] = await importCopy(owner, zip);
    const [memory] = (await wallOf(owner, imported)).memories;
    expect(memory).toMatchObject({ name: 'Sam', text: '', recording: { kind: 'audio' } });
    expect((await owner.get(memory.recording.recording.url)).status).toBe(200);
  }
});

test('a recording that was taken down cannot be sent or imported again, and another from that name can', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public', guestPosts: 'open' });
  const sam = site.visitor();
  const { id, recording } = await shareRecording(sam, memorial, 'purr.m4a', fixture('purr.m4a'));
  const { zip } = await downloadCopy(owner, memorial);
  await takeDown(await makeOperator(site), id);
  expect((await sam.get(recording.recording.url)).status).toBe(404);

  const { id: upload } = await uploadForMemory(sam, memorial, 'again.m4a', fixture('purr.m4a'));
  expect(
    (await sendTribute(sam, memorial, { intent: 'memory', name: 'Al', upload })).json().message,
  ).toContain('taken down');
  const [imported] = await importCopy(owner, zip);
  expect((await wallOf(owner, imported)).memories[0].recording).toBeUndefined();
  await shareRecording(sam, memorial, 'purr.mp3', fixture('purr.mp3'));
});

test('strangers have small limits of size and length, which a family link lifts', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const [stranger, aunt] = [site.visitor(), await letIn(owner, memorial, 'family', site.visitor())];
  const begin = async (person, name, megabytes) =>
    (
      await person.post(`${memorial.path}/uploads?memory`, { name, bytes: String(megabytes * 2 ** 20) })
    ).json().refusal?.description;
  expect(await begin(stranger, 'a.m4a', 11)).toContain('is 11MB, and the limit here is 10MB');
  expect(await begin(stranger, 'a.mov', 51)).toContain('the limit here is 50MB');
  expect(await begin(aunt, 'a.mov', 51)).toBeUndefined();

  // Only 200MB of strangers' unfinished uploads is kept, and the family's is not touched.
  for (let count = 0; count < 5; count++) await begin(stranger, 'a.mov', 50);
  expect((await rowsOf(site, 'uploads')).map(({ counted }) => counted).sort()).toEqual([0, 0, 0, 0, 1]);

  const long = silentSound(320);
  const { id } = await uploadForMemory(stranger, memorial, 'long.wav', long);
  expect(
    (
      await sendTribute(stranger, memorial, { intent: 'memory', name: 'Sam', text: 'Words.', upload: id })
    ).json(),
  ).toMatchObject({
    message: expect.stringContaining('lasts 5:20, and the limit here is 5 minutes'),
    typed: { text: 'Words.' },
  });
  await shareRecording(aunt, memorial, 'long.wav', long);
});

test('an upload for a memory never reaches the album, and what is not a whole recording is refused', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const sam = site.visitor();
  const share = async (upload) =>
    (await sendTribute(sam, memorial, { intent: 'memory', name: 'Sam', upload })).json().message;
  const { id, url } = await uploadForMemory(
    sam,
    memorial,
    'notes.mov',
    await jpegPhoto({ width: 20, height: 20 }),
  );
  expect((await sam.post(url)).status).toBe(409);
  for (const person of [sam, owner]) expect((await person.post(url.replace('?memory', ''))).status).toBe(404);
  expect(await share(id)).toBe('notes.mov is not a video or a sound file that we can read.');
  const begun = await sam.post(`${memorial.path}/uploads?memory`, { name: 'half.mov', bytes: '100' });
  expect(await share(/uploads\/([\w-]+)/.exec(begun.json().url)[1])).toContain('did not arrive');
  expect([await rowsOf(site, 'media'), await rowsOf(site, 'memories')]).toEqual([[], []]);
});

test('a form without scripts can carry a recording beside four photos', async () => {
  const { site, memorial } = await withMemorial({ privacy: 'unlisted' });
  const photos = await Promise.all(
    [20, 21, 22, 23].map(async (width) => [`${width}.jpg`, await jpegPhoto({ width, height: 20 })]),
  );
  const form = memoryForm('', Object.fromEntries(photos));
  form.append('recording', new Blob([fixture('purr.mp3')]), 'purr.mp3');
  expect((await site.visitor().post(memorial.path, form)).status).toBe(303);
  const [memory] = (await wallOf(site.visitor(), memorial)).memories;
  expect([memory.photos.length, memory.recording.kind]).toEqual([4, 'audio']);
});
