import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type Expression, type SqlBool } from 'kysely';
import { skipLocked, type Database } from './database.server';
import type { Tables } from './tables';

const batchSize = 500;

/** Deletes the matching rows a few hundred at a time, and lets requests in between. `key` is the primary key. */
export async function deleteInBatches<Table extends keyof Tables>(
  db: Database,
  table: Table,
  key: (keyof Tables[Table] & string)[],
  condition: Expression<SqlBool>,
  stopping: AbortSignal,
): Promise<void> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const deletion = sql`delete from ${sql.table(table)} where (${columns}) in
    (select ${columns} from ${sql.table(table)} where ${condition} limit ${batchSize} ${skipLocked(db)})`;
  while (!stopping.aborted) {
    const { numAffectedRows = 0 } = await deletion.execute(db);
    if (numAffectedRows < batchSize) return;
    await nextTurn();
  }
}
