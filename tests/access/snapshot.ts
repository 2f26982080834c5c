import { sql } from 'kysely';
import { isPostgres } from '~/platform/database/database.server';
import { tablesParentsFirst } from '~/platform/database/schema.server';
import { watchWrites } from './watch-writes';

const bookkeeping = ['jobs', 'clock', 'rate_limits', 'sessions'];

/** Remembers every row, so that each request starts from the same site. */
export async function takeSnapshot(db) {
  const names = await tablesParentsFirst(db);
  const writes = await watchWrites(db, names);
  const tables = await Promise.all(
    names.map(async (name) => {
      const rows = await readRows(db, name);
      return { name, rows, key: await primaryKeyOf(db, name), content: contentOf(rows) };
    }),
  );

  /** How each table stood when it was last read. It is read again only after a write to it. */
  const comparisons = new Map();

  async function findDifferences() {
    const written = await writes.tablesSinceLastAsked();
    for (const table of tables.filter(({ name }) => written.includes(name) || !comparisons.has(name))) {
      const now = await readRows(db, table.name);
      const [added, missing] = [without(now, table.rows), without(table.rows, now)];
      comparisons.set(table.name, { ...table, now, added, missing });
    }
    return [...comparisons.values()].filter(({ added, missing }) => added.length + missing.length > 0);
  }

  return {
    async hasChanged() {
      return (await findDifferences()).some(
        ({ name, now, content }) => !bookkeeping.includes(name) && contentOf(now) !== content,
      );
    },
    /** Writes only the rows that differ. Deleting one can cascade, so it looks again until none does. */
    async restore() {
      for (let round = 0; round < 5; round++) {
        const differences = await findDifferences();
        if (differences.length === 0) return;
        await db.transaction().execute((transaction) => undo(transaction, differences));
      }
      throw new Error('The snapshot could not be restored.');
    },
  };
}

/** A changed row is both `added` and `missing`. It is updated, because deleting it would delete its children. */
async function undo(db, differences) {
  // A new guest may have accepted a memorial, which must return to its owner before that guest is deleted.
  await deleteNewRows(
    db,
    differences.filter(({ name }) => name !== 'users'),
  );
  for (const { name, key, missing } of differences) {
    for (const row of missing) {
      await db
        .insertInto(name)
        .values(row)
        .onConflict((conflict) => conflict.columns(key).doUpdateSet(row))
        .execute();
    }
  }
  await deleteNewRows(
    db,
    differences.filter(({ name }) => name === 'users'),
  );
}

async function deleteNewRows(db, differences) {
  for (const { name, key, added, missing } of differences.toReversed()) {
    const isNew = (row) => !missing.some((old) => key.every((column) => old[column] === row[column]));
    for (const row of added.filter(isNew)) {
      const values = Object.fromEntries(key.map((column) => [column, row[column]]));
      await db
        .deleteFrom(name)
        .where((eb) => eb.and(values))
        .execute();
    }
  }
}

/** The rows of a table, each under its own JSON. */
async function readRows(db, name) {
  const rows = await db.selectFrom(name).selectAll().execute();
  return new Map(rows.map((row) => [JSON.stringify(row), row]));
}

function without(rows, others) {
  return [...rows].filter(([json]) => !others.has(json)).map(([, row]) => row);
}

/** Asking for a memorial's lock sets `updated_at` and `version`, which alone is no change. */
function contentOf(rows) {
  return [...rows.values()]
    .map(({ updated_at, touched_at, version, ...row }) => JSON.stringify(row))
    .sort()
    .join('\n');
}

async function primaryKeyOf(db, table) {
  const query = isPostgres(db)
    ? sql`select attname as name from pg_index join pg_attribute on attrelid = indrelid and attnum = any(indkey)
        where indisprimary and indrelid = ${table}::regclass`
    : sql`select name from pragma_table_info(${table}) where pk > 0`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}
