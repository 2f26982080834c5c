import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpusFolder, corpusPhotos } from '../support/media-corpus';
import { addPhoto, publish } from '../support/memorials';
import { startSite } from '../support/start-site';
import { renditionsOf } from './renditions-of';

test.runIf(corpusFolder)(
  'every real photo is shown at the size in its manifest, without its metadata',
  async () => {
    const images = corpusPhotos();
    expect(images).not.toEqual([]);

    const site = await startSite();
    const owner = await site.visitor().register();
    const memorial = await publish(owner);
    for (const { file, displayed, special } of images) {
      const original = readFileSync(join(corpusFolder, file));
      const photo = await addPhoto(owner, memorial, original, file);
      expect(`${photo.width}x${photo.height}`, file).toBe(displayed);
      expect((await owner.get(`${photo.path}/original`)).bytes.equals(original), file).toBe(true);
      await site.worker.drain();
      for (const copy of await renditionsOf(site, memorial, photo)) {
        expect([copy.width, copy.exif, copy.xmp], file).toEqual([copy.offeredWidth, undefined, undefined]);
        expect(Math.abs(copy.height - (copy.width * photo.height) / photo.width), file).toBeLessThanOrEqual(
          1,
        );
        expect(copy.pages > 1, file).toBe(special.includes('animated'));
      }
      await owner.post(`${memorial.path}/photos`, { intent: 'remove', photo: photo.id });
    }
  },
  600_000,
);
