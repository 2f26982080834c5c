import { href } from 'react-router';
import type { Database } from '~/platform/database/database.server';
import { existingFileTables, hasFileRow } from '~/platform/database/file-tables.server';
import type { FileFault } from '../backup-format.server';

const otherFiles = {
  letter_photos: ', the photo of a private letter',
  practice_logos: ', the logo of a practice',
};

/**
 * One line for each fault, for the command's output. They name private memorials, so they are never stored.
 */
export async function describeFileFaults(db: Database, faults: FileFault[]): Promise<string[]> {
  const lines: string[] = [];
  for (const { key, problem } of faults) {
    const row = await db
      .selectFrom('files')
      .innerJoin('media', 'media.id', 'files.media_id')
      .innerJoin('memorials', 'memorials.id', 'media.memorial_id')
      .select(['variant', 'filename', 'memorials.id', 'memorials.name'])
      .where('key', '=', key)
      .executeTakeFirst();
    const place = row
      ? `, ${row.variant === 'original' ? 'the original' : 'a copy'} of ${JSON.stringify(row.filename)} on the memorial ${JSON.stringify(row.name)} (${href('/memorial/:id', { id: row.id })})`
      : await describeOtherFile(db, key);
    lines.push(`${problem}: ${key}${place}`);
  }
  return lines;
}

async function describeOtherFile(db: Database, key: string): Promise<string> {
  for (const table of await existingFileTables(db))
    if (table !== 'files' && (await hasFileRow(db, key, [table]))) return otherFiles[table];
  return '';
}
