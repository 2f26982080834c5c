import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Environment } from '~/platform/config.server';
import { isPostgres, type Database } from '~/platform/database/database.server';
import { publicMemorials } from '../../app/features/memorials/queries/list-memorials.server';
import { withSiteData } from '../../server/site-data';
import { madeUpMemorial, madeUpOwner, madeUpPhotos } from './made-up-rows';

const batchSize = 400;

/** Fills the database of a server that has these settings. Returns the listed memorials, newest first. */
export function seedMemorials(
  settings: Environment,
  count: number,
): Promise<{ id: string; publishedAt: string }[]> {
  return withSiteData(settings, async ({ db, config }) => {
    await db.transaction().execute((transaction) => insertRows(transaction, count));
    // Autovacuum would have done this on a site that grew over years. Nothing does it for SQLite.
    if (isPostgres(db)) await sql`vacuum analyze`.execute(db);
    return publicMemorials(db, config)
      .select(['id', 'published_at as publishedAt'])
      .orderBy('published_at', 'desc')
      .$narrowType<{ publishedAt: string }>()
      .execute();
  });
}

/**
 * Waits for the background jobs that make most of a photo's renditions, which must not run during a
 * measurement.
 */
export function waitForSizes(settings: Environment): Promise<void> {
  return withSiteData(settings, async ({ db }) => {
    const pending = db.selectFrom('jobs').select('id').where('kind', '=', 'size-photo');
    while (await pending.executeTakeFirst()) await sleep(250);
  });
}

async function insertRows(db: Database, count: number): Promise<void> {
  const owners = Math.ceil(count * 0.8);
  for (const numbers of batches(owners))
    await db.insertInto('users').values(numbers.map(madeUpOwner)).execute();
  for (const numbers of batches(count)) {
    const memorials = numbers.map((number) => madeUpMemorial(number, owners));
    const urls = memorials.flatMap(({ id, custom_url: url, created_at }) =>
      url ? [{ url, memorial_id: id, created_at }] : [],
    );
    const photos = memorials.flatMap(madeUpPhotos);
    await db.insertInto('memorials').values(memorials).execute();
    await db.insertInto('memorial_urls').values(urls).execute();
    if (photos.length > 0) await db.insertInto('media').values(photos).execute();
  }
}

function* batches(count: number): Generator<number[]> {
  for (let first = 0; first < count; first += batchSize) {
    yield Array.from({ length: Math.min(batchSize, count - first) }, (_, at) => first + at);
  }
}
