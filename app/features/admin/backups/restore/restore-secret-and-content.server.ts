import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '~/platform/config.server';
import { contentFolderOf } from '~/platform/content-folder.server';
import { secretPath } from '~/platform/secret.server';
import { writeDurably } from '~/platform/storage/write-durably.server';
import { readEntries, readContentAsBuffer } from '../archive/read-archive.server';
import { contentFilePattern, secretName } from '../backup-format.server';
import { describeFailure } from '../describe-failure.server';
import type { OpenBackup } from '../open-backup.server';

/** Restores the secret and the operator's content folder, and returns notes for the operator. */
export async function restoreSecretAndContent({ file }: OpenBackup, config: Config): Promise<string[]> {
  const notes: string[] = [];
  let secret: Buffer | undefined;
  for await (const entry of readEntries(file)) {
    const [folder, name = ''] = entry.name.split('/');
    if (folder === 'files') break;
    if (entry.name === secretName) secret = await readContentAsBuffer(file, entry);
    if (folder === 'content' && contentFilePattern.test(name)) {
      notes.push(
        ...(await restoreContent(
          join(contentFolderOf(config), name),
          await readContentAsBuffer(file, entry),
        )),
      );
    }
  }

  if (!secret)
    return [...notes, 'The backup holds no secret. People stay signed in if SECRET is set as it was.'];
  await replaceKeepingCopy(secretPath(config), secret);
  if (config.SECRET && config.SECRET !== String(secret).trim()) {
    notes.push(
      `SECRET is not the backup's. To keep people signed in, set it to the text of ${secretPath(config)}.`,
    );
  }
  return notes;
}

/** CONTENT_DIR is often mounted read-only, so a failed write becomes a note and does not fail the restore. */
async function restoreContent(path: string, content: Buffer): Promise<string[]> {
  try {
    return (await replaceKeepingCopy(path, content))
      ? [`${path} differed, and was kept as ${path}.replaced.`]
      : [];
  } catch (error) {
    return [`${path} could not be written, so take it from the backup with tar. ${describeFailure(error)}`];
  }
}

/** Returns true if a different file was there, which is kept with the suffix `.replaced`. */
async function replaceKeepingCopy(path: string, content: Buffer): Promise<boolean> {
  const current = await readFile(path).catch(() => null);
  if (current?.equals(content)) return false;
  if (current) await writeDurably(`${path}.replaced`, current);
  await writeDurably(path, content);
  return current !== null;
}
