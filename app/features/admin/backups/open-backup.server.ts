import { open, readdir, stat, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { StartupError } from '~/platform/config.server';
import { DamagedBackupError, readEntries, type ArchiveEntry } from './archive/read-archive.server';
import { goodBackupPattern } from './backup-folder.server';
import { formatVersion, manifestName, manifestSchema, readJson, type Manifest } from './backup-format.server';

export interface OpenBackup {
  file: FileHandle;
  manifest: Manifest;
  folder: string;
}

export async function withBackup<T>(path: string, work: (backup: OpenBackup) => Promise<T>): Promise<T> {
  const found = await stat(path).catch((error: unknown) => {
    throw (error as NodeJS.ErrnoException).code === 'ENOENT'
      ? new StartupError(`There is no file ${path}.`)
      : error;
  });
  if (found.isDirectory()) {
    const newest = (await readdir(path))
      .filter((name) => goodBackupPattern.test(name))
      .sort()
      .at(-1);
    const hint = newest ? ` The newest good one in it is ${join(path, newest)}.` : '';
    throw new StartupError(`${path} is a folder. Name a backup file.${hint}`);
  }
  const file = await open(path);
  try {
    return await work({ file, manifest: await readManifest(file, path), folder: dirname(path) });
  } finally {
    await file.close();
  }
}

async function readManifest(file: FileHandle, path: string): Promise<Manifest> {
  const first = await firstEntry(file);
  if (first?.name !== manifestName) {
    throw new StartupError(`${path} is not a Pawlight backup, or its beginning is damaged.`);
  }
  const { format, release } = await readJson(
    file,
    first,
    manifestSchema.pick({ format: true, release: true }),
  );
  if (format > formatVersion) throw newerReleaseError(release);
  return readJson(file, first, manifestSchema);
}

async function firstEntry(file: FileHandle): Promise<ArchiveEntry | undefined> {
  try {
    for await (const entry of readEntries(file)) return entry;
  } catch (error) {
    if (!(error instanceof DamagedBackupError)) throw error;
  }
  return undefined;
}

export function newerReleaseError(release: string): StartupError {
  return new StartupError(
    `This backup was made by a newer release of Pawlight (${release}). Upgrade Pawlight to restore it.`,
  );
}
