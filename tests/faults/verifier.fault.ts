import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { findLosses } from './support/find-losses';
import { setStage } from './support/stage';
import { verify } from './support/verify';
import { Workload } from './support/workload';

test('the verifier notices a row or a file that is removed, altered or doubled', async () => {
  const stage = await setStage();
  await stage.start();
  const workload = new Workload(stage).start();
  const { ledger } = workload;
  await workload.until(
    () => ledger.photos.length > 2 && ledger.memories.length > 2 && ledger.candles.length > 0,
  );
  await verify('No fault', stage, workload);

  const { db } = stage;
  const store = await stage.openStore();
  const keyOf = async ({ id }, variant) =>
    (
      await db
        .selectFrom('files')
        .select('key')
        .where('media_id', '=', id)
        .where('variant', '=', variant)
        .executeTakeFirst()
    ).key;
  const [removed, altered, doubled] = ledger.memories;
  const [lost, changed, unsized] = ledger.photos;
  const [{ memorialId: lit }] = ledger.candles;
  const [video, sound] = ['video', 'audio'].map((kind) => ledger.recordings.find((one) => one.kind === kind));
  const imported = ledger.imports.find(({ originals }) => originals.length > 0);
  const [stray, twin] = [randomUUID(), randomUUID()];
  const { bytes: changedBytes } = await db
    .selectFrom('media')
    .select('bytes')
    .where('id', '=', changed.id)
    .executeTakeFirst();

  await store.remove(await keyOf(lost, 'original'));
  await store.put(await keyOf(changed, 'original'), Buffer.alloc(changedBytes));
  await store.remove(await keyOf(unsized, '320.webp'));
  await store.remove(await keyOf(video, 'original'));
  const { playback } = await db.selectFrom('media').selectAll().where('id', '=', sound.id).executeTakeFirst();
  await store.remove(await keyOf(sound, playback));
  await db.updateTable('media').set({ conversion: 'failed' }).where('id', '=', video.id).execute();
  await db
    .updateTable('media')
    .set({ sha256: sql`id` })
    .where('memorial_id', '=', imported.id)
    .execute();
  await store.put(stray, Buffer.from('stray'));
  await db.updateTable('media').set({ memory_id: null, collection: 'album' }).execute();
  await db.deleteFrom('memories').where('id', '=', removed.id).execute();
  await db.updateTable('memories').set({ text: 'Other words' }).where('id', '=', altered.id).execute();
  const row = await db.selectFrom('memories').selectAll().where('id', '=', doubled.id).executeTakeFirst();
  await db
    .insertInto('memories')
    .values({ ...row, id: twin, writer: 'twin', fingerprint: 'twin' })
    .execute();
  await db
    .insertInto('memories')
    .values({ ...row, id: randomUUID(), memorial_id: imported.id })
    .execute();
  await db.deleteFrom('memorial_tributes').where('memorial_id', '=', lit).execute();
  await db.updateTable('memorials').set({ tribute: '' }).where('id', '=', lit).execute();
  stage.smtp.received.length = 0;

  expect(await findLosses(stage, ledger)).toEqual(
    expect.arrayContaining([
      `photo ${lost.id} is not served as original`,
      `photo ${changed.id} is not served as original`,
      `photo ${unsized.id} is not served as 320.webp`,
      `video ${video.id} is not served as original`,
      `video ${video.id} is not converted`,
      `sound ${sound.id} is not served as ${playback}`,
      `import ${imported.id} has other media than its copy`,
      `import ${imported.id} has other memories than its copy`,
      `file ${stray} is a stray`,
      `memory ${removed.id} is missing`,
      `memory ${altered.id} is altered`,
      `memory ${twin} is extra`,
      expect.stringContaining(`candles on ${lit} are 0`),
      `memorial ${lit} is altered`,
      `memorial ${lit} is not shown`,
      `mail to ${ledger.mails[0]} never arrived`,
    ]),
  );
});
