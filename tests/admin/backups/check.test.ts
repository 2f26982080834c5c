import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { stageFiles } from '~/features/media/storage/stored-files.server';
import { writeLetter } from '../../support/letters';
import { rowsOf } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { backUp, emptyPlace, refusal, siteWithPhoto, succeed, withData } from './steps';

test('missing, altered and stray files are found, and an upload in progress is not one', async () => {
  const { site, owner, memorial, key } = await siteWithPhoto();
  await writeLetter(owner, memorial, 'Dear Bella', { photo: await jpegPhoto() });
  const { files } = site.platform;
  await stageFiles(site.platform, [
    { variant: 'original', contentType: 'image/jpeg', content: Buffer.from('new') },
  ]);
  expect(await succeed(['check'], site.settings)).toContain('All is well');

  const copy = (await rowsOf(site, 'files')).find((row) => row.key !== key);
  const stray = randomUUID();
  const [inLetter] = await rowsOf(site, 'letter_photos');
  await files.remove(inLetter.key);
  await files.remove(key);
  await files.put(copy.key, Buffer.alloc(copy.bytes));
  await files.put(stray, Buffer.from('stray'));
  const said = await refusal(['check'], site.settings);
  expect(said).toContain(
    `missing: ${key}, the original of "beach.jpg" on the memorial "Bella" (${memorial.path})`,
  );
  expect(said).toContain(`altered: ${copy.key}, a copy of "beach.jpg"`);
  expect(said).toContain(`stray: ${stray}`);
  expect(said).toContain(`missing: ${inLetter.key}, the photo of a private letter\n`);
  expect(said).toContain('4 problems');
});

test('a row without its parent, and a damaged page of a SQLite file, are found', async () => {
  const place = await emptyPlace({ DATABASE_URL: '' });
  await succeed(['restore', await backUp((await siteWithPhoto()).site.settings)], place);
  const page = await withData(place, async ({ db }) => {
    await sql`pragma foreign_keys = off`.execute(db);
    await db.updateTable('media').set({ memorial_id: 'gone' }).execute();
    return (await sql`select rootpage from sqlite_master where name = 'media_order'`.execute(db)).rows[0]
      .rootpage;
  });
  expect(await refusal(['check'], place)).toContain(
    'database: media.memorial_id names a missing row of memorials',
  );

  const path = join(place.DATA_DIR, 'pawlight.db');
  writeFileSync(path, readFileSync(path).fill(0xff, (page - 1) * 4096, page * 4096));
  expect(await refusal(['check'], place)).toMatch(/database: .*(malformed|page)/is);
});
