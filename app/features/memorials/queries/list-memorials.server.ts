import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import type { Config } from '~/platform/config.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { Memorial } from '../memorial';

// The access rules as queries, for lists of memorials.

type Memorials = SelectQueryBuilder<Tables, 'memorials', object>;

/** The memorials that an account owns or co-owns, drafts included, except those deleted or taken down. */
export function managedMemorials(db: Database, accountId: string): Memorials {
  return ownedOrCoOwnedMemorials(db, accountId).where('memorials.taken_down', '=', 0);
}

/** Like `managedMemorials`, but includes those that were taken down. */
export function ownedOrCoOwnedMemorials(db: Database, accountId: string): Memorials {
  const ids = db
    .selectFrom('memorials as own')
    .select('own.id')
    .where('own.owner_id', '=', accountId)
    .union(db.selectFrom('co_owners').select('memorial_id as id').where('user_id', '=', accountId));
  return db
    .selectFrom('memorials')
    .where('memorials.id', 'in', ids)
    .where('memorials.deleted_at', 'is', null);
}

/** Everything that an account owns, even if it is deleted or taken down. */
export function allOwnedMemorials(db: Database, accountId: string | Expression<string>): Memorials {
  return db.selectFrom('memorials').where('memorials.owner_id', '=', accountId);
}

/** The memorials that appear in the gallery and the sitemap. */
export function publicMemorials(db: Database, config: Config): Memorials {
  let owner = db
    .selectFrom('users')
    .select('users.id')
    .where('users.id', '=', sql.ref<string>('memorials.owner_id'))
    .where('is_guest', '=', 0);
  // Without a mail server no email can be confirmed, so confirmation is not required.
  if (config.SMTP_URL) owner = owner.where('email_verified', '=', 1);
  // Literals, so that the partial index `memorials_gallery` can match them.
  return db
    .selectFrom('memorials')
    .where('memorials.privacy', '=', sql.lit('public'))
    .where('memorials.published_at', 'is not', null)
    .where('memorials.deleted_at', 'is', null)
    .where('memorials.taken_down', '=', sql.lit(0))
    .where('memorials.phase', '=', sql.lit('memorial'))
    .where((eb) => eb.exists(owner));
}

/** A slice of `publicMemorials`, from the oldest. The rows that are skipped are read from the index alone. */
export function readPublicUrls(
  db: Database,
  config: Config,
  { offset, limit }: { offset: number; limit: number },
): Promise<Pick<Memorial, 'id' | 'customUrl'>[]> {
  const ids = publicMemorials(db, config)
    .select('id')
    .orderBy('published_at')
    .orderBy('id')
    .limit(limit)
    .offset(offset);
  return db
    .selectFrom('memorials')
    .select(['id', 'custom_url as customUrl'])
    .where('id', 'in', ids)
    .orderBy('published_at')
    .orderBy('id')
    .execute();
}

/** For a job that looks again at a memorial only once it has changed. */
export function memorialVersion(
  db: Database,
  id: Expression<string>,
): SelectQueryBuilder<Tables, 'memorials', { version: string }> {
  return db.selectFrom('memorials').select('version').where('memorials.id', '=', id);
}

export function deletedMemorials(db: Database): Memorials {
  return db.selectFrom('memorials').where('deleted_at', 'is not', null);
}
