import type { SelectQueryBuilder } from 'kysely';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

/** The pages that a practice has prepared and still owns, as its staff may see them. */
export function practicePages(
  db: Database,
  { practice }: StaffGrant,
): SelectQueryBuilder<Tables, 'memorials', object> {
  return db
    .selectFrom('memorials')
    .where('owner_id', '=', practice.id)
    .where('deleted_at', 'is', null)
    .where('taken_down', '=', 0);
}
