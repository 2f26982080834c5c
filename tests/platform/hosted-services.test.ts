import { sql } from 'kysely';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { startPawlight } from '../../build/server/index.js';
import { backUp, emptyPlace, succeed, withData } from '../admin/backups/steps';
import { addPhoto, publish } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { sharedS3 } from '../support/s3';
import { startSite } from '../support/start-site';

test('an idle connection is kept for longer than Caddy’s two minutes', async () => {
  const { headers } = await (await startSite()).visitor().get('/robots.txt');
  expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive'))[1])).toBeGreaterThan(120);
});

test.skipIf(!sharedS3)(
  'an erased photo leaves no version behind in a bucket that keeps versions',
  async () => {
    const { ListObjectVersionsCommand, PutBucketVersioningCommand } = await import('@aws-sdk/client-s3');
    const { s3ClientFor } = await import('../../scripts/seaweed.js');
    const site = await startSite();
    const [client, Bucket] = [s3ClientFor(sharedS3), site.settings.S3_BUCKET];
    onTestFinished(() => client.destroy());
    await client.send(
      new PutBucketVersioningCommand({ Bucket, VersioningConfiguration: { Status: 'Enabled' } }),
    );
    const versions = async () => {
      await site.worker.drain();
      const { Versions = [], DeleteMarkers = [] } = await client.send(
        new ListObjectVersionsCommand({ Bucket }),
      );
      return [...Versions, ...DeleteMarkers].filter(({ Key }) => !Key.endsWith('/'));
    };

    const owner = await site.visitor().register();
    const memorial = await publish(owner);
    const photo = await addPhoto(owner, memorial, await jpegPhoto());
    expect(await versions()).not.toEqual([]);
    await owner.post(`${memorial.path}/photos`, { intent: 'remove', photo: photo.id });
    expect(await versions()).toEqual([]);
  },
);

test.skipIf(!process.env.TEST_DATABASE_URL)(
  'the roles of Supabase’s Data API lose their grants on our tables, and only on ours',
  async () => {
    const { db, settings } = await startSite();
    await sql`do $$ begin create role anon; exception when duplicate_object then null; end $$`.execute(db);
    await sql`create table someone_elses (id integer)`.execute(db);
    await sql`grant all on all tables in schema public to anon`.execute(db);

    await (await startPawlight(settings)).stop();
    const { rows } =
      await sql`select table_name as tablename from information_schema.table_privileges where grantee = 'anon' group by 1`.execute(
        db,
      );
    expect(rows).toEqual([{ tablename: 'someone_elses' }]);
  },
);

test.skipIf(!process.env.TEST_DATABASE_URL)('a restore gives those roles no grant either', async () => {
  const backup = await backUp((await startSite()).settings);
  const place = await emptyPlace();
  await withData(place, async ({ db }) => {
    await sql`do $$ begin create role anon; exception when duplicate_object then null; end $$`.execute(db);
    await sql`alter default privileges in schema public grant all on tables to anon`.execute(db);
  });
  await succeed(['restore', backup], place);

  const client = new pg.Client(place.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  const { rows } = await client.query(
    "select table_name from information_schema.table_privileges where grantee = 'anon'",
  );
  expect(rows).toEqual([]);
});
