import { describe, expect } from 'vitest';
import { sendTribute, uploadForMemory } from '../../support/memorials';
import { colorOfVideo, combedFrames, green, greenPicture, interlacedPicture, make } from './made-with-ffmpeg';
import {
  bothWays,
  colorOfPicture,
  combing,
  expectCleanCopies,
  expectColor,
  fixture,
  probe,
  rowOf,
  setUp,
  testWithFfmpeg,
  visitorsFiles,
} from './steps';

async function converter() {
  const { site, add } = await setUp('ffmpeg');
  return async (name, bytes) => {
    const { photo, refusal } = await add(name, bytes);
    expect(refusal, name).toBeUndefined();
    await site.worker.drain();
    const files = await visitorsFiles(site, photo);
    return { poster: files['960.webp'], video: files['converted.mp4'] };
  };
}

testWithFfmpeg('a poster and a copy have the colors that were filmed', async () => {
  const convert = await converter();
  const inMatrix = (matrix, range = 'tv') =>
    `-vf scale=out_color_matrix=${matrix}:out_range=${range}:flags=accurate_rnd,format=yuv420p`;
  const unlabelled = (matrix) => `${inMatrix(matrix)},setparams=colorspace=unknown`;
  const inDisplayP3 = `${inMatrix('bt709')},colorspace=iall=bt709:all=bt709:primaries=smpte432`;
  const cases = [
    ['labelled.mp4', `${greenPicture('96x64')} ${inMatrix('bt709')} -colorspace bt709`],
    ['labelled.ts', `${greenPicture('96x64')} ${inMatrix('bt709')} -colorspace bt709 -c:v libx264`],
    ['small.mp4', `${greenPicture('96x64')} ${unlabelled('bt601')}`],
    ['large.mp4', `${greenPicture('1280x720')} ${unlabelled('bt709')}`],
    [
      'full-range.mov',
      `${greenPicture('96x64')} ${inMatrix('bt709', 'pc')} -colorspace bt709 -color_range pc`,
    ],
    ['jpeg.mov', `${greenPicture('1280x720')} -c:v mjpeg`],
    ['jpeg.mkv', `${greenPicture('1280x720')} -c:v mjpeg -colorspace unknown`],
    ['display-p3.mov', `${greenPicture('96x64')} ${inDisplayP3}`],
  ];
  for (const [name, options] of cases) {
    const { poster, video } = await convert(name, await make(name, options));
    expectColor(await colorOfPicture(poster), green, `The poster of ${name}`);
    expectColor(await colorOfVideo(video), green, `The copy of ${name}`);
  }
});

testWithFfmpeg.for(['smpte2084', 'arib-std-b67'])(
  'in %s, HDR keeps its white bright and its gray',
  async (transfer) => {
    const convert = await converter();
    const toHdr = `format=gbrp,zscale=tin=bt709:pin=bt709:t=${transfer}:p=bt2020:m=bt2020nc:r=tv:npl=203,format=yuv420p10le`;
    for (const [color, level] of [
      ['white', 242],
      ['0x808080', 128],
    ]) {
      const bytes = await make(
        'hdr.mp4',
        `-f lavfi -i color=${color}:96x64:r=5:d=1 -vf ${toHdr} -c:v libx265`,
      );
      const { poster, video } = await convert('hdr.mp4', bytes);
      expectColor(await colorOfPicture(poster), [level, level, level], `The poster of ${color}`);
      expectColor(await colorOfVideo(video), [level, level, level], `The copy of ${color}`);
    }
  },
);

testWithFfmpeg('interlaced video has no comb lines, whether or not it is marked', async () => {
  const convert = await converter();
  const cases = [
    ['marked.mp4', `${interlacedPicture('320x240')} -flags +ildct`],
    ['unmarked.wmv', `${interlacedPicture('640x480')} -q:v 2`],
  ];
  for (const [name, options] of cases) {
    const bytes = await make(name, options);
    expect(await combedFrames(bytes), name).toBeGreaterThan(10);
    const { poster, video } = await convert(name, bytes);
    expect(await combedFrames(video), name).toBe(0);
    expect(await combing(poster), name).toBeLessThan(0.8);
  }
});

describe.each(bothWays)('$way', ({ ffmpeg, test }) => {
  test('slow motion plays slowly in every copy', async () => {
    const { site, add } = await setUp(ffmpeg);
    const { photo } = await add('slow-motion.mov');
    expect(photo.recording.durationMs).toBeCloseTo(4000, -2);
    await site.worker.drain();
    const files = await expectCleanCopies(site, photo, { size: '96x64', seconds: 4, secrets: ['48.8577'] });
    const played = await probe(files[(await rowOf(site, photo)).playback]);
    expect(played.frames).toHaveLength(120);
    expect(played.codecs).toEqual(ffmpeg === 'off' ? ['avc'] : ['avc', 'aac']);
  });
});

testWithFfmpeg('slow motion on a memory keeps its sound, and loses its location', async () => {
  const { site, owner, memorial } = await setUp('ffmpeg');
  const upload = await uploadForMemory(owner, memorial, 'slow.mov', fixture('slow-motion.mov'));
  const shared = await sendTribute(owner, memorial, {
    intent: 'memory',
    name: 'Ann',
    text: '',
    upload: upload.id,
  });
  const { recording } = shared.json().change.memory;
  await site.worker.drain();
  const files = await expectCleanCopies(site, recording, {
    size: '96x64',
    seconds: 4,
    within: 1.5,
    secrets: ['48.8577'],
  });
  expect((await probe(files['converted.mp4'])).codecs).toEqual(['avc', 'aac']);
  expect((await owner.get(`${recording.path}/original`)).bytes.includes('48.8577')).toBe(false);
});
