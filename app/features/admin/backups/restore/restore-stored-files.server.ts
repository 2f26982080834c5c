import { MissingFileError, type FileStore } from '~/platform/storage/file-store.server';
import { DamagedBackupError, readContent, readEntries } from '../archive/read-archive.server';
import { openSharedFiles } from '../backup-folder.server';
import { readFileRecords } from '../backup-format.server';
import type { BackupContents } from '../check/verify-backup.server';
import { verifyStoredFile } from '../check/verify-stored-file.server';
import type { OpenBackup } from '../open-backup.server';
import { trackProgress, type Progress } from '../progress';

export async function restoreStoredFiles(
  { file, manifest, folder }: OpenBackup,
  { summary, fileRows }: BackupContents,
  store: FileStore,
  progress: Progress,
): Promise<void> {
  if (summary.files === 0) return;
  progress.begin('Restoring files', summary.fileBytes);
  const faulty = new Set(summary.faults.map(({ key }) => key));
  // A file that was damaged when it was backed up must not replace one that may since have been repaired.
  const shouldSkip = async (key: string): Promise<boolean> => faulty.has(key) && (await hasFile(store, key));

  if (manifest.media === 'inside') {
    for await (const entry of readEntries(file)) {
      const key = /^files\/(.+)/.exec(entry.name)?.[1];
      if (key && !(await shouldSkip(key)))
        await store.put(key, trackProgress(readContent(file, entry), progress));
    }
    return;
  }
  const shared = await openSharedFiles(folder);
  for await (const record of readFileRecords(file, fileRows)) {
    if (await shouldSkip(record.key)) continue;
    const fault = await verifyStoredFile(shared, record, progress, (content) =>
      store.put(record.key, content),
    );
    if (fault && !faulty.has(fault.key))
      throw new DamagedBackupError(`the file ${fault.key} is ${fault.problem}`);
  }
}

async function hasFile(store: FileStore, key: string): Promise<boolean> {
  try {
    (await store.read(key)).destroy();
    return true;
  } catch (error) {
    if (error instanceof MissingFileError) return false;
    throw error;
  }
}
