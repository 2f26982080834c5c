import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { clipLevel } from '~/features/keepsakes/film/storyboard/storyboard';
import { make, runFfmpeg } from '../media/recordings/made-with-ffmpeg';
import { expectColor, probe } from '../media/recordings/steps';
import { hasFfmpeg } from '../support/has-ffmpeg';
import { filesOnDisk, rowsOf } from '../support/memorials';
import { openSite } from '../support/start-site';
import { addToAlbum, filmWithPhotos } from './film-steps';

// One film of four scenes: the title, a green photo with a white dot, a clip, and the last card.

const green = [49, 160, 64];
const photoSvg = `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="540">
  <rect width="720" height="540" fill="rgb(${green})"/><circle cx="120" cy="270" r="10" fill="#fff"/></svg>`;
const [musicHertz, clipHertz] = [300, 3000];

describe.skipIf(!hasFfmpeg && process.env.CI !== 'true')('a rendered film', () => {
  let site, video, storyboard, photo, clip, sound;

  beforeAll(async () => {
    site = await openSite();
    const film = await filmWithPhotos(site, 0, { tribute: '', petName: "B'ella:[0];%d" });
    const add = async (bytes, name) => (await addToAlbum(film, await bytes, name)).id;
    const ids = [
      await add(sharp(Buffer.from(photoSvg)).png().toBuffer(), 'dot.png'),
      // Red above blue in BT.601, with a sound at full scale that ends before its scene does.
      await add(
        make(
          'clip.mp4',
          `-f lavfi -i color=0xc02020:360x320:d=3,pad=360:640:0:0:0x2020c0 -f lavfi -i sine=${clipHertz}:d=3,volume=8 -metadata location=+48.85+002.29/`,
        ),
        'clip.mp4',
      ),
    ];
    const tune = await add(
      make('tune.wav', `-f lavfi -i sine=${musicHertz}:d=40:r=8000,volume=0.5`),
      'tune.wav',
    );
    await film.choose(ids);
    await film.change({ part: 'music', music: `sound:${tune}` });
    await film.putOnPage();
    await site.worker.drain();

    await film.askVideo();
    await site.worker.drain();
    video = (await site.visitor().get((await film.videoStatus()).ready.url)).bytes;
    ({ storyboard } = (await film.owner.get(`${film.memorial.path}/film/storyboard`)).json());
    [, photo, clip] = storyboard.scenes;
    const { bytes } = await runFfmpeg('-i in -vn -af pan=mono|c0=c0 -f f32le', 'sound', video);
    sound = new Float32Array(new Uint8Array(bytes).buffer);
  });
  afterAll(() => site.close());

  /** As a player shows it, which goes by the video's label. */
  async function frameAt(seconds) {
    const filter = 'scale=flags=accurate_rnd+full_chroma_int,format=rgb24';
    const { bytes } = await runFfmpeg(
      `-ss ${seconds} -i in -frames:v 1 -vf ${filter} -f rawvideo`,
      'frame',
      video,
    );
    return (x, y) => [...bytes.subarray(3 * (y * 720 + x), 3 * (y * 720 + x + 1))];
  }

  /** The amplitude of one tone, over a tenth of a second. */
  function toneAt(hertz, seconds) {
    const samples = sound.subarray(Math.round(seconds * 48_000)).subarray(0, 4800);
    const along = (wave) =>
      samples.reduce((sum, value, at) => sum + value * wave((2 * Math.PI * hertz * at) / 48_000), 0);
    return Math.hypot(along(Math.sin), along(Math.cos)) / 2400;
  }

  test('is an MP4 that messengers take, with nothing in it but picture and sound', async () => {
    const { codecs, size, frames } = await probe(video);
    expect([codecs, size]).toEqual([['avc', 'aac'], '720x1280']);
    // In the order of the file, so B-frames would fail this, as would a gap between two scenes.
    const count = Math.round(storyboard.duration * 30);
    expect(frames.map((time) => Math.round(time * 3000))).toEqual(
      Array.from({ length: count }, (_, at) => at * 100),
    );
    expect((await runFfmpeg('-i in -t 0 -f null', '-', video)).log).toMatch(
      /h264 \(Main\).*yuv420p\(tv, bt709/,
    );
    expect(video.indexOf('moov')).toBeLessThan(video.indexOf('mdat'));
    expect(video.toString('latin1')).not.toMatch(/\+48\.85|loci|©xyz|Lavf|Lavc|x264|B'ella|Salamander/);
  });

  test('has the photo over its darker surround, the clip, a dissolve between them, and the words', async () => {
    const ofPhoto = await frameAt(photo.start + 2);
    expectColor(ofPhoto(360, 640), green, 'the photo');
    expectColor(
      ofPhoto(360, 100),
      green.map((value) => value * 0.72),
      'the surround',
    );
    const ofClip = await frameAt(clip.start + 1.5);
    expectColor(ofClip(360, 300), [192, 32, 32], 'the top of the clip');
    expectColor(ofClip(360, 900), [32, 32, 192], 'the foot of the clip');
    const halfway = (await frameAt((Math.round(clip.start * 30) + 11.5) / 30))(360, 500);
    expectColor(halfway, [120, 96, 48], 'the dissolve');

    const { box } = storyboard.scenes[0].text;
    const ofTitle = await frameAt(1);
    const middle = Math.round(((box.top + box.height / 2) * 2) / 3) + 20;
    const row = Array.from({ length: 720 }, (_, x) => ofTitle(x, middle)[0]);
    expect(row.filter((red) => red > 230).length).toBeGreaterThan(20);
    expect(Math.max(...row.slice(0, 50))).toBeLessThan(150);
  });

  test('drifts evenly, by much less than a pixel in each frame', async () => {
    const crop = 'crop=60:60:84:612,format=gray';
    const { bytes } = await runFfmpeg(
      `-ss ${photo.start + 1} -i in -frames:v 60 -vf ${crop} -f rawvideo`,
      'dot',
      video,
    );
    const places = Array.from({ length: 60 }, (_, frame) => {
      const weights = [...bytes.subarray(frame * 3600, (frame + 1) * 3600)].map((gray) =>
        Math.max(0, gray - 140),
      );
      return (
        weights.reduce((sum, weight, at) => sum + weight * (at % 60), 0) / weights.reduce((a, b) => a + b)
      );
    });
    const step = ((120 - 360) * (photo.drift.scale - 1)) / ((photo.end - photo.start) * 30);
    const errors = places.map((place, frame) => Math.abs(place - places[0] - step * frame));
    expect(Math.max(...errors)).toBeLessThan(0.25);
  });

  test('evens out its sounds, dips the music under the clip, and fades away', () => {
    const music = toneAt(musicHertz, 2);
    // They were recorded at 0.06 and at 1.
    expect(music).toBeGreaterThan(0.1);
    expect(music).toBeLessThan(0.14);
    expect(toneAt(clipHertz, clip.start + 1.4) / clipLevel).toBeCloseTo(0.08, 1);
    expect(toneAt(clipHertz, clip.start - 0.2)).toBeLessThan(0.001);
    expect(toneAt(musicHertz, clip.start + 1.4) / music).toBeCloseTo(0.12, 1);
    expect(toneAt(musicHertz, storyboard.duration - 1.55) / music).toBeCloseTo(0.5, 1);
    expect(toneAt(musicHertz, storyboard.duration - 0.1) / music).toBeLessThan(0.03);
  });

  test('leaves no scratch file, and mails no one', async () => {
    await site.worker.drain();
    expect((await filesOnDisk(site)).sort()).toEqual(
      (await rowsOf(site, 'files')).map(({ key }) => key).sort(),
    );
    expect(await rowsOf(site, 'media_news')).toEqual([]);
  });
});
