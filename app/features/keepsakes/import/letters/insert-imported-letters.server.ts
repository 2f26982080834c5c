import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Insertable } from 'kysely';
import { transferLetters } from '~/features/journal/letters/account-letters.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { exportFileName } from '../../export/export-format';
import { ImportError, importErrorMessages } from '../import-errors';
import { lockHolder, type Holder } from '../import-holder.server';
import type { PendingMemorial } from '../import-target.server';
import type { Zip } from '../open-zip.server';
import { readLetters } from './read-letters.server';
import type { PendingLetters } from './stage-letter-photos.server';

/** `Required`, so that a new column cannot be left out quietly. */
type LetterColumns = Required<Insertable<Tables['letters']>>;

const eachTransaction = 20;

/** Writes the letters for the holder, after its memorials. Safe to repeat, and to run twice at once. */
export async function insertImportedLetters(
  db: Database,
  holder: Holder,
  zip: Zip,
  { files, ids, staged }: PendingLetters,
  memorials: PendingMemorial[],
): Promise<void> {
  const memorialIds = new Map(memorials.map(({ id, exported }) => [exported.folder + exportFileName, id]));
  const waiting: LetterColumns[] = [];

  async function write(rows: LetterColumns[]): Promise<void> {
    await nextTurn();
    await db.transaction().execute(async (transaction) => {
      if (!(await lockHolder(transaction, holder))) return;
      const inserted = await transaction
        .insertInto('letters')
        .values(rows)
        .onConflict((conflict) => conflict.column('id').doNothing())
        .returning('id')
        .execute();
      for (const { id } of inserted) await staged.get(ids.indexOf(id))?.insertRow(transaction, id);
    });
  }

  let place = 0;
  for await (const letter of readLetters(zip, files)) {
    waiting.push({
      id: ids[place++] ?? '',
      user_id: holder.id,
      memorial_id: memorialIds.get(letter.memorial ?? '') ?? null,
      pet_name: letter.petName,
      text: letter.text,
      written_on: letter.writtenOn,
      is_draft: letter.draft ? 1 : 0,
      revision: 0,
      created_at: letter.createdAt,
      updated_at: letter.updatedAt,
    });
    if (waiting.length === eachTransaction || place === ids.length) await write(waiting.splice(0));
  }
}

/** Rows are missing if they were erased as abandoned midway. */
export async function handOverLetters(
  transaction: Database,
  holder: Holder,
  ownerId: string,
  { ids }: PendingLetters,
): Promise<void> {
  if (ids.length === 0) return;
  await transferLetters(transaction, holder.id, ownerId);
  const present = await transaction.selectFrom('letters').select('id').where('id', 'in', ids).execute();
  if (present.length !== ids.length) throw new ImportError(importErrorMessages.interrupted());
}
