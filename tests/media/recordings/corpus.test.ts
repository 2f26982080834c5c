import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { corpusFolder, corpusRecordings } from '../../support/media-corpus';
import { bothWays, expectCleanCopies, rowOf, setUp } from './steps';

describe.runIf(corpusFolder).each(bothWays)('real recordings $way', ({ ffmpeg, test }) => {
  test.each(corpusRecordings())(
    '$file has its size and length, and no location',
    async ({ file, displayed, special }) => {
      const { site, add } = await setUp(ffmpeg);
      const original = readFileSync(join(corpusFolder, file));
      expect((await add(file, original.subarray(0, original.length / 2))).refusal?.title).toBe(
        'Damaged file',
      );

      const { photo, refusal } = await add(file, original);
      if (ffmpeg === 'off' && special.includes('Apple Lossless')) {
        expect(refusal.description).toContain('Apple Lossless');
        return;
      }
      const [, size = null, seconds] = /^(?:(\d+x\d+) )?([\d.]+)s$/.exec(displayed);
      expect(Math.abs(photo.recording.durationMs / 1000 - Number(seconds))).toBeLessThan(0.06);
      if (size) expect(`${photo.width}x${photo.height}`).toBe(size);

      const places = original.toString('latin1').match(/[+-]\d\d\.\d{4}[+-]\d{3}\.\d{4}/g) ?? [];
      expect(places.length > 0).toBe(special.includes('GPS'));
      await site.worker.drain();
      const secrets = [...places, 'com.apple', 'ISO6709', 'mebx', 'iPhone'];
      await expectCleanCopies(site, photo, { size, seconds: Number(seconds), secrets, within: 0.08 });

      const row = await rowOf(site, photo);
      const wallClock = /(\d{4}-\d\d-\d\dT[\d:]{8})[+-]\d{4}/.exec(original.toString('latin1'));
      if (wallClock) expect(row.taken_on).toBe(wallClock[1]);
      if (ffmpeg !== 'off') expect(row).toMatchObject({ plays_everywhere: 1, has_poster: size ? 1 : 0 });
    },
  );
});
