import { sql, type Expression, type SqlBool } from 'kysely';
import type { Database } from '~/platform/database/database.server';
import type { AnyGrant, Grant } from '../access/authorize.server';

export async function isMemorialIdTaken(db: Database, id: string): Promise<boolean> {
  return Boolean(await db.selectFrom('memorials').select('id').where('id', '=', id).executeTakeFirst());
}

/** False once the memorial has been erased or handed over. */
export async function isGrantCurrent(db: Database, { memorial }: AnyGrant): Promise<boolean> {
  const row = await db
    .selectFrom('memorials')
    .select('handover_count')
    .where('id', '=', memorial.id)
    .executeTakeFirst();
  return row?.handover_count === memorial.handoverCount;
}

export async function readPasswordHash(
  db: Database,
  { memorial }: Grant<'tryPassword'>,
): Promise<string | null> {
  const row = await db
    .selectFrom('memorials')
    .select('password_hash')
    .where('id', '=', memorial.id)
    .executeTakeFirst();
  return row?.password_hash ?? null;
}

/** Whether the pet was born or died on one of these days of the year, each given as MM-DD. */
export function hasBirthOrDeathOn(
  db: Database,
  memorialId: Expression<string>,
  days: string[],
): Expression<SqlBool> {
  const match = db
    .selectFrom('memorials')
    .select('id')
    .where('id', '=', memorialId)
    .where((eb) =>
      eb(sql<string>`substr(birth_date, 6)`, 'in', days).or(sql<string>`substr(death_date, 6)`, 'in', days),
    );
  return sql`exists ${match}`;
}

export function hasChangedSince(
  db: Database,
  memorialId: Expression<string>,
  time: Expression<string>,
): Expression<SqlBool> {
  return sql`exists ${db.selectFrom('memorials').select('id').where('id', '=', memorialId).where('updated_at', '>', time)}`;
}
