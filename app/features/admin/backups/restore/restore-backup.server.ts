import { sql, type Migration } from 'kysely';
import { StartupError, type Config } from '~/platform/config.server';
import type { Database } from '~/platform/database/database.server';
import { closeToDataApi } from '~/platform/database/close-to-data-api.server';
import {
  inspectDatabase,
  replaceDatabase,
  type DatabaseState,
} from '~/platform/database/replace-database.server';
import type { Row } from '~/platform/database/snapshot.server';
import type { Log } from '~/platform/log.server';
import type { FileStore } from '~/platform/storage/file-store.server';
import { readEntries } from '../archive/read-archive.server';
import { readRows, tableOf, type Summary } from '../backup-format.server';
import { describeFileFaults } from '../check/describe-file-faults.server';
import { verifyBackup } from '../check/verify-backup.server';
import { newerReleaseError, withBackup, type OpenBackup } from '../open-backup.server';
import type { Progress } from '../progress';
import { tablePolicies } from '../table-policies';
import { reconcilePendingWork } from './reconcile-pending-work.server';
import { restoreSecretAndContent } from './restore-secret-and-content.server';
import { restoreStoredFiles } from './restore-stored-files.server';

interface RestoreTarget {
  config: Config;
  log: Log;
  migrations: Record<string, Migration>;
  force: boolean;
  /** Called once the backup is verified, since it may create folders. */
  openStore(): Promise<FileStore>;
}

/** Stays below the number of values that either database takes in one statement. */
const maxValuesPerStatement = 30_000;

/**
 * Files are restored first, under keys that do not affect the existing site. The database is replaced last,
 * atomically. `notes` are for the operator to read.
 */
export function restoreBackup(
  path: string,
  target: RestoreTarget,
  progress: Progress,
): Promise<Summary & { takenAt: string; notes: string[] }> {
  const { config, log, migrations, force } = target;
  const schema = { migrations, tables: Object.keys(tablePolicies) };
  return withBackup(path, async (backup) => {
    const { migration, release, takenAt } = backup.manifest;
    if (!(migration in migrations)) throw newerReleaseError(release);
    const occupant = await inspectDatabase(config, log, schema);
    approve(occupant, force);
    const contents = await verifyBackup(backup, progress);

    await restoreStoredFiles(backup, contents, await target.openStore(), progress);
    const notes: string[] = [];
    const oldDatabasePath = await replaceDatabase(config, log, {
      ...schema,
      approve: (current) => approve(current, force),
      async fill(db, migrateTo) {
        await migrateTo(migration);
        await loadRows(backup, db, progress);
        await migrateTo();
        await closeToDataApi(db, schema.tables);
        await reconcilePendingWork(db, takenAt);
        const faults = await describeFileFaults(db, contents.summary.faults);
        if (faults.length > 0)
          notes.push('These files were already missing or damaged when the backup was made:', ...faults);
        notes.push(...(await restoreSecretAndContent(backup, config)));
      },
    });
    if (oldDatabasePath) notes.push(`The old database was kept as ${oldDatabasePath}.`);
    if (occupant !== 'nothing') {
      notes.push(
        'Files that only the old site used were kept. "pawlight check --remove-stray" removes them.',
      );
    }
    return { ...contents.summary, takenAt, notes };
  });
}

function approve(occupant: DatabaseState, force: boolean): void {
  const errorMessage = {
    nothing: null,
    accounts: force ? null : 'This site already holds accounts. To replace all that it holds, add --force.',
    damaged: force
      ? null
      : 'The database in DATA_DIR cannot be read. To set it aside and restore, add --force.',
    running: 'The site is running, or another program has its database open. Stop it, and try again.',
    newer: 'A newer release of Pawlight has used this database. Point DATABASE_URL at an empty one.',
    foreign: 'This database holds the tables of another program. Point DATABASE_URL at an empty one.',
  }[occupant];
  if (errorMessage) throw new StartupError(errorMessage);
}

async function loadRows({ file }: OpenBackup, db: Database, progress: Progress): Promise<void> {
  progress.begin('Loading the database');
  const emptied = new Set<string>();
  for await (const entry of readEntries(file)) {
    if (entry.name.startsWith('files/')) break;
    const table = tableOf(entry);
    if (!table) continue;
    // A migration may have inserted rows that the backup also holds, so empty the table first.
    if (!emptied.has(table)) await sql`delete from ${sql.table(table)}`.execute(db);
    emptied.add(table);
    await insert(db, table, await readRows(file, entry));
    progress.advance(entry.size);
  }
}

async function insert(db: Database, table: string, rows: Row[]): Promise<void> {
  const step = Math.floor(maxValuesPerStatement / Object.keys(rows[0] ?? {}).length);
  const untyped = db.withTables<{ table: Row }>();
  for (let start = 0; start < rows.length; start += step) {
    await untyped
      .insertInto(table as 'table')
      .values(rows.slice(start, start + step))
      .execute();
  }
}
