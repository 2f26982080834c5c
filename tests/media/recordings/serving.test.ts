import { expect, test } from 'vitest';
import { filesForm } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { setUp } from './steps';

test('a recording is served in ranges', async () => {
  const { add, visitor } = await setUp('off');
  const { url } = (await add('walk.mp4')).photo.recording;
  const { bytes, headers } = await visitor.get(url);
  const size = bytes.length;
  expect([headers.get('accept-ranges'), headers.get('content-type')]).toEqual(['bytes', 'video/mp4']);

  for (const [range, start, end] of [
    ['0-1', 0, 1],
    ['100-', 100, size - 1],
    ['-50', size - 50, size - 1],
    ['-99999999', 0, size - 1],
    ['10-99999999', 10, size - 1],
  ] as const) {
    const part = await visitor.get(url, { range: `bytes=${range}`, 'if-range': headers.get('etag') });
    expect([part.status, part.headers.get('content-range')]).toEqual([206, `bytes ${start}-${end}/${size}`]);
    expect(part.bytes.equals(bytes.subarray(start, end + 1))).toBe(true);
  }
  for (const range of [`${size}-`, '-0']) {
    const refused = await visitor.get(url, { range: `bytes=${range}` });
    expect([refused.status, refused.headers.get('content-range')]).toEqual([416, `bytes */${size}`]);
  }
  for (const asked of [
    { range: 'bytes=0-1', 'if-range': '"other"' },
    { range: 'bytes=5-1' },
    { range: 'bytes=0-1,4-5' },
  ]) {
    const whole = await visitor.get(url, asked);
    expect([whole.status, whole.bytes.length]).toEqual([200, size]);
  }
});

test('nothing stands in for a copy or a poster that does not exist', async () => {
  const { add, owner } = await setUp('off');
  const { path } = (await add('walk.mp4')).photo;
  for (const variant of ['converted.mp4', '96.webp'])
    expect((await owner.get(`${path}/${variant}`)).status).toBe(404);
});

test('a video takes one picture as its poster', async () => {
  const { add, owner, visitor } = await setUp('off');
  const { path } = (await add('walk.mp4')).photo;
  const send = async (frame) =>
    (await owner.post(path.replace('media', 'posters'), filesForm({ frame }))).status;
  const frame = await jpegPhoto({ width: 96, height: 64 });
  expect([await send(Buffer.from('words')), await send(frame), await send(frame)]).toEqual([422, 200, 422]);
  expect((await visitor.get(`${path}/96.webp`)).headers.get('content-type')).toBe('image/webp');
});

test('the Audio section shows when there is audio, and its switch also withholds the files', async () => {
  const { site, add, owner, visitor, memorial } = await setUp('off');
  expect((await visitor.get(memorial.path)).body).not.toContain('audio-title');
  const { photo } = await add('purr.mp3');
  expect((await visitor.get(memorial.path)).body).toContain(`<audio src="${photo.recording.url}"`);

  await site.db.updateTable('memorials').set({ show_audio: 0 }).execute();
  expect((await visitor.get(memorial.path)).body).not.toContain(photo.id);
  expect((await visitor.get(photo.recording.url)).status).toBe(404);
  expect((await owner.get(photo.recording.url)).status).toBe(200);
});
