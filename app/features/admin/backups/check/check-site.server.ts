import { removeFilesJob } from '~/features/media/storage/stored-files.server';
import type { Database } from '~/platform/database/database.server';
import {
  existingFileTables,
  hasFileRow,
  totalFiles,
  type FileTable,
} from '~/platform/database/file-tables.server';
import { findDatabaseFaults } from '~/platform/database/integrity.server';
import type { SiteData } from '~/platform/platform.server';
import { fileKeyOf } from '~/platform/storage/file-store.server';
import type { FileFault, FileRecord } from '../backup-format.server';
import type { Progress } from '../progress';
import { describeFileFaults } from './describe-file-faults.server';
import { verifyStoredFile } from './verify-stored-file.server';

export interface IntegrityReport {
  files: number;
  /** Each fault, described for the operator. */
  faults: string[];
  /** The names of files that nothing refers to. */
  strays: string[];
}

/** Safe while the site is running: anything that looks wrong is checked again before it is reported. */
export async function checkSite(site: SiteData, progress: Progress): Promise<IntegrityReport> {
  const { db } = site;
  progress.begin('Checking the database');
  const damage = await findDatabaseFaults(db);
  // With a damaged database, files that are in use could be reported as stray.
  if (damage.length > 0) return { files: 0, faults: damage.map((fault) => `database: ${fault}`), strays: [] };

  const tables = await existingFileTables(db);
  progress.begin('Checking files', (await totalFiles(db, tables)).bytes);
  const faults: FileFault[] = [];
  let files = 0;
  for await (const record of everyFile(db, tables)) {
    const fault = await verifyStoredFile(site.files, record, progress);
    if (fault && (await hasFileRow(db, record.key, tables))) faults.push(fault);
    files += 1;
  }
  progress.begin('Looking for stray files');
  return {
    files,
    faults: await describeFileFaults(db, faults),
    strays: await findStrayFiles(site, tables, progress),
  };
}

async function* everyFile(db: Database, tables: FileTable[]): AsyncGenerator<FileRecord> {
  for (const table of tables)
    for (let after: string | undefined = ''; after !== undefined;) {
      const rows: FileRecord[] = await db
        .selectFrom(table)
        .select(['key', 'bytes', 'sha256'])
        .where('key', '>', after)
        .orderBy('key')
        .limit(500)
        .execute();
      yield* rows;
      after = rows.at(-1)?.key;
    }
}

/**
 * A file goes through these states in order: queued for removal (during its upload), recorded in a row,
 * queued for removal again, and gone. Checking them in the same order means that a file whose state changes
 * during the check is never taken for a stray.
 */
async function findStrayFiles(
  { db, files }: SiteData,
  tables: FileTable[],
  progress: Progress,
): Promise<string[]> {
  const candidates = new Set<string>();
  for await (const { name } of files.list()) {
    progress.advance(0);
    if (!(await hasFileRow(db, name, tables))) candidates.add(name);
  }
  if (candidates.size === 0) return [];
  await excludeQueuedForRemoval(db, candidates);
  for (const name of candidates) if (await hasFileRow(db, name, tables)) candidates.delete(name);
  await excludeQueuedForRemoval(db, candidates);
  const strays: string[] = [];
  for await (const { name } of files.list()) if (candidates.has(name)) strays.push(name);
  return strays.sort();
}

async function excludeQueuedForRemoval(db: Database, candidates: Set<string>): Promise<void> {
  const jobs = await db
    .selectFrom('jobs')
    .select('payload')
    .where('kind', '=', removeFilesJob.kind)
    .where('failed_at', 'is', null)
    .execute();
  const queued = new Set(jobs.flatMap(({ payload }) => removeFilesJob.payload.parse(JSON.parse(payload))));
  for (const name of candidates) if (queued.has(fileKeyOf(name))) candidates.delete(name);
}
