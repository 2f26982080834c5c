import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    // An owner who invited a helper was told that memories would be read first, which an open wall never allows.
    `update memorials set guest_posts = 'approve', revision = revision + 1
      where privacy = 'unlisted' and guest_posts is null
        and id in (select memorial_id from invitations where kind = 'helper' and ended_at is null)`,
  ]);
}
