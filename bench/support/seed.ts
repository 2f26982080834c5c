import { sql } from 'kysely';
import { listed } from '~/features/memorials/list-conditions.server';
import { readConfig, type Environment } from '~/platform/config.server';
import { isPostgres, openDatabase, type Database } from '~/platform/database/database.server';
import { createLog } from '~/platform/log.server';
import { madeUpMemorial, madeUpOwner, madeUpPhotos } from './made-up-rows';

const batchSize = 400;

/** Fills the database of a server that has these settings. Returns the listed memorials, newest first. */
export async function seedMemorials(
  settings: Environment,
  count: number,
): Promise<{ id: string; publishedAt: string }[]> {
  const config = readConfig(settings);
  const db = openDatabase(config, createLog(config));
  try {
    await db.transaction().execute((transaction) => insertRows(transaction, count));
    // Autovacuum would have done this on a site that grew over years. Nothing does it for SQLite.
    if (isPostgres(db)) await sql`vacuum analyze`.execute(db);
    return await db
      .selectFrom('memorials')
      .select(['id', 'published_at as publishedAt'])
      .where(listed(config))
      .orderBy('published_at', 'desc')
      .$narrowType<{ publishedAt: string }>()
      .execute();
  } finally {
    await db.destroy();
  }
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
