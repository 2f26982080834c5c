import type { Database } from './database.server';
import { tableNames } from './schema.server';

/** Each row of these tables holds a stored file's `key`, `bytes` and `sha256`. A file that none names is stray. */
const fileTables = ['files', 'letter_photos', 'practice_logos'] as const;

export type FileTable = (typeof fileTables)[number];

export function isFileTable(table: string | null | undefined): boolean {
  return fileTables.some((name) => name === table);
}

/** For the commands that do not migrate, and so may meet an earlier release's schema. */
export async function existingFileTables(db: Database): Promise<FileTable[]> {
  const existing = await tableNames(db);
  return fileTables.filter((table) => existing.includes(table));
}

export async function hasFileRow(
  db: Database,
  key: string,
  tables: readonly FileTable[] = fileTables,
): Promise<boolean> {
  for (const table of tables)
    if (await db.selectFrom(table).select('key').where('key', '=', key).executeTakeFirst()) return true;
  return false;
}

export async function totalFiles(
  db: Database,
  tables: readonly FileTable[] = fileTables,
): Promise<{ files: number; bytes: number }> {
  const total = { files: 0, bytes: 0 };
  for (const table of tables) {
    const { files, bytes } = await db
      .selectFrom(table)
      .select(({ fn }) => [fn.countAll<number>().as('files'), fn.sum<number | null>('bytes').as('bytes')])
      .executeTakeFirstOrThrow();
    total.files += files;
    total.bytes += bytes ?? 0;
  }
  return total;
}
