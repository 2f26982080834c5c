import { existsSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { isFileTable } from '~/platform/database/file-tables.server';
import {
  DamagedBackupError,
  readContent,
  readEntries,
  type ArchiveEntry,
} from '../archive/read-archive.server';
import { openSharedFiles, sharedFolder } from '../backup-folder.server';
import {
  readFileRecords,
  readJson,
  readRows,
  summaryName,
  summarySchema,
  tableOf,
  type Summary,
} from '../backup-format.server';
import type { OpenBackup } from '../open-backup.server';
import { trackProgress, type Progress } from '../progress';
import { drain, verifyStoredFile } from './verify-stored-file.server';

export interface BackupContents {
  summary: Summary;
  /** The archive entries that hold the rows of the `fileTables`. */
  fileRows: ArchiveEntry[];
}

/** Reads every byte that a restore would use. */
export async function verifyBackup(backup: OpenBackup, progress: Progress): Promise<BackupContents> {
  const contents = await verifyArchive(backup.file, progress);
  const { summary, fileRows } = contents;
  if (backup.manifest.media === 'inside' || summary.files === 0) return contents;

  const folder = sharedFolder(backup.folder);
  if (!existsSync(folder)) throw new DamagedBackupError(`its media belong in ${folder}, which is missing`);
  const shared = await openSharedFiles(backup.folder);
  const known = new Set(summary.faults.map(({ key }) => key));
  progress.begin('Verifying files', summary.fileBytes);
  for await (const record of readFileRecords(backup.file, fileRows)) {
    const fault = known.has(record.key) ? null : await verifyStoredFile(shared, record, progress);
    if (fault) throw new DamagedBackupError(`the file ${fault.key} in ${folder} is ${fault.problem}`);
  }
  return contents;
}

export async function verifyArchive(file: FileHandle, progress: Progress): Promise<BackupContents> {
  progress.begin('Verifying', (await file.stat()).size);
  const fileRows: ArchiveEntry[] = [];
  let summary: Summary | undefined;
  let rows = 0;
  for await (const entry of readEntries(file)) {
    const table = tableOf(entry);
    if (isFileTable(table)) fileRows.push(entry);
    if (table) {
      rows += (await readRows(file, entry)).length;
      progress.advance(entry.size);
    } else if (entry.name === summaryName) summary = await readJson(file, entry, summarySchema);
    else await drain(trackProgress(readContent(file, entry), progress));
  }
  if (summary?.rows !== rows)
    throw new DamagedBackupError('it does not hold the rows that its summary lists');
  return { summary, fileRows };
}
