import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import type { Config } from '~/platform/config.server';
import type { Tables } from '~/platform/database/tables';

// The access rules as SQL conditions, for queries that list many memorials.

const eb = expressionBuilder<Tables, 'memorials'>();

/** The memorials that an account owns or co-owns, drafts included, except those deleted or taken down. */
export function managedBy(accountId: string): Expression<SqlBool> {
  return eb.and([ownedOrCoOwnedBy(accountId), eb('memorials.taken_down', '=', 0)]);
}

/** Like `managedBy`, but includes memorials that were taken down. */
export function ownedOrCoOwnedBy(accountId: string): Expression<SqlBool> {
  const memorialIds = eb
    .selectFrom('memorials as own')
    .select('own.id')
    .where('own.owner_id', '=', accountId)
    .union(eb.selectFrom('co_owners').select('memorial_id as id').where('user_id', '=', accountId));
  return eb.and([eb('memorials.id', 'in', memorialIds), eb('memorials.deleted_at', 'is', null)]);
}

/** The memorials that appear in the gallery and the sitemap. */
export function publiclyListed(config: Config): Expression<SqlBool> {
  let owner = eb
    .selectFrom('users')
    .select('users.id')
    .whereRef('users.id', '=', 'memorials.owner_id')
    .where('is_guest', '=', 0);
  // Without a mail server no email can be confirmed, so confirmation is not required.
  if (config.SMTP_URL) owner = owner.where('email_verified', '=', 1);
  return eb.and([
    // A literal, so that a partial index can match it.
    eb('memorials.privacy', '=', sql.lit('public')),
    eb('memorials.published_at', 'is not', null),
    eb('memorials.deleted_at', 'is', null),
    eb('memorials.taken_down', '=', sql.lit(0)),
    eb.exists(owner),
  ]);
}
