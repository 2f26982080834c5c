import { sql, type Expression, type SqlBool } from 'kysely';
import type { ReadGrant } from '../access/authorize.server';

/**
 * Whether a row belongs to one of the granted memorials, for a query that finds its rows by a list of ids.
 * Appending '' hides the column from SQLite's planner, which would otherwise prefer the index on `memorial_id`
 * and read every row of the memorial.
 */
export function isInGranted(table: 'media' | 'memories', grants: ReadGrant[]): Expression<SqlBool> {
  return sql`${sql.ref(`${table}.memorial_id`)} || '' in (${sql.join(grants.map(({ memorial }) => memorial.id))})`;
}
