import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, open, readdir, readFile, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { formatBytes } from '~/features/media/limits';
import { timestamp } from '~/lib/dates/time';
import { StartupError, type Config } from '~/platform/config.server';
import { contentFolderOf } from '~/platform/content-folder.server';
import { isFileTable } from '~/platform/database/file-tables.server';
import { appliedMigrations, tablesParentsFirst } from '~/platform/database/schema.server';
import { readBatches, withSnapshot } from '~/platform/database/snapshot.server';
import type { SiteData } from '~/platform/platform.server';
import { secretPath } from '~/platform/secret.server';
import { freeDiskBytes } from '~/platform/storage/disk-space.server';
import type { FileStore } from '~/platform/storage/file-store.server';
import { syncToDisk } from '~/platform/storage/write-durably.server';
import { version } from '../../../../package.json';
import { ArchiveWriter } from './archive/archive-writer.server';
import { DamagedBackupError, type ArchiveEntry } from './archive/read-archive.server';
import { openSharedFiles } from './backup-folder.server';
import {
  contentFilePattern,
  formatVersion,
  manifestName,
  packRows,
  readFileRecords,
  rowsEntryName,
  secretName,
  summaryName,
  type FileFault,
  type FileRecord,
  type Manifest,
  type Summary,
} from './backup-format.server';
import { verifyArchive } from './check/verify-backup.server';
import { verifyStoredFile } from './check/verify-stored-file.server';
import { silentProgress, type Progress } from './progress';
import { tablePolicies } from './table-policies';

export interface WrittenBackup extends Summary {
  path: string;
  /** The total size, including any media in the shared folder. */
  bytes: number;
}

interface BackupRun {
  site: SiteData;
  folder: string;
  media: Manifest['media'];
  progress: Progress;
}

/** Writes to a `.partial` file, which gets its final name only once it is on disk and has been verified. */
export async function writeBackup(
  site: SiteData,
  wanted: string,
  media: Manifest['media'],
  progress: Progress,
): Promise<WrittenBackup> {
  const partial = `${wanted}.${randomUUID()}.partial`;
  const file = await open(partial, 'wx+', 0o600);
  try {
    const size = await writeArchive(file, { site, folder: dirname(wanted), media, progress });
    const { summary } = await verifyArchive(file, progress);
    await file.close();
    const isIncomplete = media === 'beside' && summary.faults.length > 0;
    const path = isIncomplete ? wanted.replace(/\.tar$/, '-incomplete.tar') : wanted;
    await renameWithoutReplacing(partial, path);
    return { ...summary, path, bytes: size + (media === 'beside' ? summary.fileBytes : 0) };
  } finally {
    await file.close();
    await rm(partial, { force: true });
  }
}

async function writeArchive(file: FileHandle, run: BackupRun): Promise<number> {
  const { site, folder, media, progress } = run;
  const archive = new ArchiveWriter(file);
  const { fileRows, ...totals } = await addRows(archive, run);
  await addSecretAndContent(archive, site.config);

  // The snapshot is closed by now, so the list of files is read back from the archive.
  const shared = media === 'beside' ? await openSharedFiles(folder) : null;
  if (!shared) await requireDiskSpace(run, totals.fileBytes);
  progress.begin('Copying files', totals.fileBytes);
  const faults: FileFault[] = [];
  for await (const record of readFileRecords(file, fileRows)) {
    const fault = shared
      ? await copyToSharedFolder(shared, record, run)
      : await verifyStoredFile(site.files, record, progress, (content) =>
          archive.add(`files/${record.key}`, content),
        );
    if (fault) faults.push(fault);
  }
  await archive.add(summaryName, asJson({ ...totals, faults }));
  return archive.finish();
}

function addRows(
  archive: ArchiveWriter,
  { site, media, progress }: BackupRun,
): Promise<Omit<Summary, 'faults'> & { fileRows: ArchiveEntry[] }> {
  progress.begin('Copying the database');
  const wanted = Object.entries(tablePolicies).flatMap(([table, { backup }]) =>
    backup === 'rows' ? [table] : [],
  );
  return withSnapshot(site.config, site.log, async (snapshot) => {
    const migration = (await appliedMigrations(snapshot)).at(-1) ?? '';
    await archive.add(
      manifestName,
      asJson({ format: formatVersion, release: version, migration, takenAt: timestamp(), media }),
    );

    const totals = { rows: 0, files: 0, fileBytes: 0, fileRows: [] as ArchiveEntry[] };
    for (const table of (await tablesParentsFirst(snapshot)).filter((name) => wanted.includes(name))) {
      let part = 0;
      for await (const rows of readBatches(snapshot, table)) {
        const entry = await archive.add(rowsEntryName(table, ++part), await packRows(rows));
        progress.advance(entry.size);
        totals.rows += rows.length;
        if (!isFileTable(table)) continue;
        totals.fileRows.push(entry);
        totals.files += rows.length;
        totals.fileBytes += rows.reduce((sum, row) => sum + Number(row.bytes), 0);
      }
    }
    return totals;
  });
}

async function addSecretAndContent(archive: ArchiveWriter, config: Config): Promise<void> {
  if (!config.SECRET && existsSync(secretPath(config)))
    await archive.add(secretName, await readFile(secretPath(config)));
  const folder = contentFolderOf(config);
  if (!config.CONTENT_DIR && !existsSync(folder)) return;
  for (const name of await readdir(folder)) {
    if (contentFilePattern.test(name))
      await archive.add(`content/${name}`, await readFile(join(folder, name)));
  }
}

/** A file already in the shared folder is verified, not trusted, so a corrupted one is copied again. */
async function copyToSharedFolder(
  shared: FileStore,
  record: FileRecord,
  run: BackupRun,
): Promise<FileFault | null> {
  const { site, progress } = run;
  const quiet = silentProgress(progress.signal);
  if (!(await verifyStoredFile(shared, record, quiet))) return null;
  await requireDiskSpace(run, record.bytes);
  const fault = await verifyStoredFile(site.files, record, progress, (content) =>
    shared.put(record.key, content),
  );
  if (!fault && (await verifyStoredFile(shared, record, quiet))) {
    throw new DamagedBackupError(`the file ${record.key} did not read back as it was written`);
  }
  return fault;
}

/** The site may live on the same disk, and a backup must not take its last space. */
async function requireDiskSpace({ site, folder }: BackupRun, bytes: number): Promise<void> {
  const free = await freeDiskBytes(folder);
  const reserve = site.config.DISK_RESERVE_MB * 1024 * 1024;
  if (free - bytes >= reserve) return;
  throw new StartupError(
    `The disk that holds ${folder} is too full. It has ${formatBytes(free)} free, and needs ` +
      `${formatBytes(bytes + reserve)}, counting DISK_RESERVE_MB.`,
  );
}

/** Uses a hard link because, unlike a rename, it never replaces an existing file. */
async function renameWithoutReplacing(partial: string, path: string): Promise<void> {
  try {
    await link(partial, path);
  } catch {
    if (existsSync(path)) throw alreadyExistsError(path);
    // Some disks, such as exFAT ones, have no links.
    await rename(partial, path);
  }
  await syncToDisk(dirname(path));
}

export function alreadyExistsError(path: string): StartupError {
  return new StartupError(`${path} already exists, and a backup never replaces a file. Choose another name.`);
}

function asJson(value: Manifest | Summary): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}
