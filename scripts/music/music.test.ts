import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { pieceFile } from '~/features/artwork/music/piece-file.server';
import { musicCredit, pieceWords } from '~/features/artwork/music/piece-words';
import { pieceIds, pieces } from '~/features/artwork/music/pieces';
import { hasFfmpeg } from '../../tests/support/has-ffmpeg';
import { startSite } from '../../tests/support/start-site';
import { ffmpeg, raw, rootMeanSquare, sampleRate } from './ffmpeg.js';
import { perform } from './perform.js';
import { readScore } from './read-score.js';

const scoreOf = (id) =>
  readFileSync(new URL(`../../app/features/artwork/music/scores/${id}.yaml`, import.meta.url), 'utf8');

/** The longest time for which the notes are the same as at some other place. */
function longestRepeat(notes) {
  let longest = 0;
  for (let distance = 1; distance < notes.length; distance++) {
    let first = 0;
    for (let index = 0; index + distance < notes.length; index++) {
      if (notes[index].pitch !== notes[index + distance].pitch) first = index + 1;
      else longest = Math.max(longest, notes[index].start - notes[first].start);
    }
  }
  return longest;
}

/** How much of one pitch there is in the left channel. */
function strengthOf(stereo, pitch) {
  const step = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / sampleRate;
  let [real, imaginary] = [0, 0];
  for (let index = 0; index < stereo.length / 2; index++) {
    real += stereo[2 * index] * Math.cos(step * index);
    imaginary += stereo[2 * index] * Math.sin(step * index);
  }
  return Math.hypot(real, imaginary);
}

test('a bar of the wrong length is refused', () => {
  expect(() => readScore(scoreOf('waltz').replace('[F] r:6', '[F] r:5'))).toThrow('wrong length: [F] r:5');
});

describe.each(pieceIds)('%s', (id) => {
  const { duration, entries } = pieces[id];
  const { title } = pieceWords(id);
  const performance = perform(readScore(scoreOf(id)));

  test('has the timings of its score', () => {
    expect(duration).toBeCloseTo(performance.duration, 1);
    expect(entries).toEqual(performance.entries.map((entry) => expect.closeTo(entry, 1)));
  });

  test('has an entry near every length of film', () => {
    const lengths = entries.map((entry) => duration - entry);
    expect(lengths[0]).toBeGreaterThan(360);
    expect(lengths.at(-1)).toBeLessThan(15);
    expect(lengths.filter((length) => length >= 58 && length <= 60)).toHaveLength(1);
    for (const [index, length] of lengths.slice(0, -1).entries())
      expect(length - lengths[index + 1]).toBeLessThan(length > 60 ? 15 : 8);
  });

  test('never repeats eight seconds of its melody', () => {
    expect(longestRepeat(performance.notes.filter(({ isMelody }) => isMelody))).toBeLessThan(8);
  });

  test('is served in byte ranges, which Safari needs', async () => {
    const name = readdirSync('build/client/assets').find((name) => new RegExp(`^${id}-.+\\.mp3$`).test(name));
    const visitor = (await startSite()).visitor();
    const { status, headers, bytes } = await visitor.get(`/assets/${name}`, { range: 'bytes=9000-9999' });
    expect([status, headers.get('content-type')]).toEqual([206, 'audio/mpeg']);
    expect(Buffer.from(bytes)).toEqual(readFileSync(pieceFile(id)).subarray(9000, 10_000));
  });

  describe.skipIf(!hasFfmpeg)('as recorded', () => {
    let sound, log;
    beforeAll(() => {
      ({ sound, log } = ffmpeg(['-i', pieceFile(id), ...raw(2), '-']));
      return () => (sound = undefined);
    });
    const part = (from, to) => sound.subarray(...[from, to].map((time) => 2 * Math.round(time * sampleRate)));
    const decibels = (from, to) => 20 * Math.log10(rootMeanSquare(part(from, to)));

    test('is as long as declared, never clips, and ends in silence', () => {
      expect(sound.length / 2 / sampleRate).toBeCloseTo(duration, 1);
      expect(sound.some((value) => Math.abs(value) > 10 ** (-2 / 20))).toBe(false);
      expect(decibels(duration - 0.2, duration)).toBeLessThan(-70);
    });

    test('at each entry, a note comes out of quiet', () => {
      for (const entry of entries) {
        expect(decibels(entry, entry + 0.1), `before ${entry}`).toBeLessThan(-40);
        expect(decibels(entry + 0.12, entry + 0.4), `after ${entry}`).toBeGreaterThan(-34);
      }
    });

    test("plays the score's melody", () => {
      const wrong = performance.notes.filter(({ isMelody, start, pitch }) => {
        if (!isMelody) return false;
        const heard = part(start + 0.03, start + 0.2);
        return (
          strengthOf(heard, pitch) < Math.max(strengthOf(heard, pitch - 1), strengthOf(heard, pitch + 1))
        );
      });
      expect(wrong).toEqual([]);
    });

    test('names itself, and credits the samples', () => {
      expect(log).toContain(title);
      expect(log).toContain(musicCredit());
    });
  });
});
