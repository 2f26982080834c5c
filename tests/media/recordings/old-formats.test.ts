import { expect, test } from 'vitest';
import { filesOnDisk, rowsOf } from '../../support/memorials';
import { make } from './made-with-ffmpeg';
import { expectCleanCopies, fixture, rowOf, setUp, testWithFfmpeg } from './steps';

const place = '+48.8577+002.2950';
const sound = '-f lavfi -i sine=440:r=48000:d=2 -ac 2';
const both = (size = '96x64') => `-f lavfi -i testsrc2=${size}:r=25:d=2 ${sound} -pix_fmt yuv420p`;
const tagged = `-metadata comment=${place} -metadata title=${place}`;
const withSei = `-c:v libx264 -bsf:v h264_metadata=sei_user_data=086f3693-b7b3-4f2c-9653-21492feee5b8+${place}`;
/** Two seconds of silence, in frames of 20 ms. */
const amr = Buffer.concat([Buffer.from('#!AMR\n'), Buffer.alloc(3200, '3c'.padEnd(64, '0'), 'hex')]);

testWithFfmpeg('each old format is converted whole, in its shape, and with no location', async () => {
  const { site, owner, add } = await setUp('ffmpeg');
  const cases = [
    ['camera.avi', `${both()} -c:v mjpeg -pix_fmt yuvj422p -c:a pcm_u8`, '96x64'],
    ['avchd.m2ts', `${both()} ${withSei} -c:a ac3`, '96x64'],
    ['broadcast.ts', `${both()} -c:v mpeg2video`, '96x64'],
    ['wide.vob', `${both('96x72')} -c:v mpeg2video -aspect 16:9 -c:a ac3`, '128x72'],
    ['bare.m1v', both(), '96x64'],
    ['movie.wmv', both(), '96x64'],
    ['web.flv', `${both()} -ar 44100`, '96x64'],
    ['voice.wma', sound, null],
    ['voice.aiff', sound, null],
    ['voice.caf', sound, null],
    ['voice.amr', null, null],
  ];
  for (const [name, options, size] of cases) {
    const bytes = options ? await make(name, `${options} ${tagged}`) : amr;
    const { photo, refusal } = await add(`${name}.jpg`, bytes);
    expect(refusal, name).toBeUndefined();
    expect(photo.kind, name).toBe(size ? 'video' : 'audio');
    expect(Math.abs(photo.recording.durationMs - 2000), name).toBeLessThan(150);
    expect(photo.recording, name).toMatchObject({ url: null, converting: true, hasPoster: Boolean(size) });
    await site.worker.drain();
    expect(await rowOf(site, photo), name).toMatchObject({ plays_everywhere: 1, conversion: null });
    await expectCleanCopies(site, photo, { size, seconds: 2, secrets: [place] });
    expect((await owner.get(`${photo.path}/original`)).bytes.equals(bytes)).toBe(true);
  }
});

testWithFfmpeg(
  'a stream that was cut or joined, or whose sound starts late, has its true length',
  async () => {
    const { add } = await setUp('ffmpeg');
    const clip = await make('clip.ts', `${both()} -c:v mpeg2video`);
    const late = `-f lavfi -i testsrc2=96x64:r=25:d=9 -itsoffset 7 ${sound} -c:v mpeg2video`;
    for (const [name, bytes, seconds] of [
      ['cut.ts', clip.subarray(100), 2],
      ['joined.ts', Buffer.concat([clip, clip]), 4],
      ['late.ts', await make('late.ts', late), 9],
    ])
      expect((await add(name, bytes)).photo?.recording.durationMs / 1000, name).toBeCloseTo(seconds, 0);
  },
);

testWithFfmpeg("a camcorder's clock dates its video", async () => {
  const { site, add } = await setUp('ffmpeg');
  const takenOn = async (name, bytes) => (await rowOf(site, (await add(name, bytes)).photo)).taken_on;
  const filmed = '-metadata creation_time=2004-09-04T16:20:05Z';
  const tape = await make('tape.dv', `${both('720x576')} -t 0.2 ${filmed}`);
  expect(await takenOn('tape.dv', tape)).toBe('2004-09-04T16:20:05');

  const placeholder = 'x'.repeat(15);
  const avchd = await make('card.m2ts', `${both()} -t 0.2 ${withSei.replace(place, placeholder)}`);
  avchd.write('4d44504d0218002012011926091835', avchd.indexOf(placeholder), 'hex');
  expect(await takenOn('card.mts', avchd)).toBe('2012-01-26T09:18:35');

  const unset = await make('unset.dv', `${both('720x576')} -t 0.2`);
  expect(await takenOn('unset.dv', unset)).toBeNull();
});

testWithFfmpeg(
  'half a file, or only the signature of one, is refused and leaves nothing behind',
  async () => {
    const { site, add } = await setUp('ffmpeg');
    const halves = [fixture('old-camera.avi'), fixture('purr.wma'), await make('voice.aiff', sound)].map(
      (bytes) => bytes.subarray(0, bytes.length / 2),
    );
    const playlist = '\n#EXTM3U\n#EXTINF:4,\nwalk.mp4\n#EXT-X-ENDLIST\n';
    const disguised = ['\0\0\x01\xba', 'RIFF\0\0\0\0AVI ', 'G'.repeat(1200)].map((start) =>
      Buffer.from(start + playlist, 'latin1'),
    );
    for (const bytes of [...halves, ...disguised])
      expect((await add('old', bytes)).refusal?.title, bytes.toString('hex', 0, 8)).toBe('Damaged file');
    expect(await rowsOf(site, 'media')).toEqual([]);
    expect(await filesOnDisk(site)).toEqual([]);
  },
);

test('without ffmpeg, the refusal names the format and the reason', async () => {
  const { add } = await setUp('off');
  const why = 'a format that this site cannot convert, because it runs without the ffmpeg converter';
  expect((await add('old-camera.avi')).refusal.description).toBe(
    `old-camera.avi is in AVI, ${why}. Please export it as an MP4 file and add that.`,
  );
  expect((await add('purr.wma')).refusal.description).toBe(
    `purr.wma is in WMA, ${why}. Please export it as an MP3 or AAC file and add that.`,
  );
  expect((await add('voice.amr', amr)).refusal.description).toContain('is in AMR');
});
