import { join } from 'node:path';
import { expect, test } from 'vitest';
import { forChange } from '~/platform/heavy-work/requester';
import { readPhoto } from '~/features/media/photo/read-photo.server';
import { corpusFolder, corpusPhotos } from '../../support/media-corpus';
import { findMistakes } from './near-duplicates';

const requester = forChange('memorial');
test.skipIf(!corpusFolder)(
  'nearly all copies of real photos are recognized, and no two photos are confused',
  async () => {
    const pictures = {};
    // The orientation files are all one photo.
    for (const { file } of corpusPhotos().filter((row) => !/^orientation-[2-8]/.test(row.file)))
      pictures[file] = (await readPhoto(requester, join(corpusFolder, file))).display.data;
    const { missed, confused } = await findMistakes(pictures);
    // A miss only shows a photo twice, and a confusion hides one.
    expect(confused).toEqual([]);
    expect(missed.length, missed.join()).toBeLessThanOrEqual(2);
  },
);
