import { join } from 'node:path';
import { openDiskStore } from '~/platform/storage/disk-store.server';
import type { FileStore } from '~/platform/storage/file-store.server';

export const goodBackupPattern = /^pawlight-[\dT-]+Z\.tar$/;
export const anyBackupPattern = /^pawlight-[\dT-]+Z(-incomplete)?\.tar$/;
export const partialBackupPattern = /^pawlight-[\dT-]+Z\.tar\.[\w-]+\.partial$/;

/** Names sort by time. */
export function backupName(time: string): string {
  return `pawlight-${time.replace(/[:.]/g, '-')}.tar`;
}

export function sharedFolder(backupFolder: string): string {
  return join(backupFolder, 'files');
}

/** The media that the scheduled backups in a folder share. */
export function openSharedFiles(backupFolder: string): Promise<FileStore> {
  return openDiskStore(sharedFolder(backupFolder));
}
