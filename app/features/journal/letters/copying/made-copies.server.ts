import { createHash } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { visibleMemories } from '~/features/memorials/queries/visible-memories.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { lockLetters } from '../lock-letters.server';
import type { LetterRow } from '../own-letters.server';
import type { Destination, MadeCopy } from './copy';
import { readPageText } from './page-text.server';
import { paragraphsOfLength } from './paragraphs';

const maxCopiesNoted = 20;

interface Copied {
  to: Destination;
  words: string;
  memoryId?: string;
}

export async function noteCopy(
  transaction: Database,
  { id, user_id }: LetterRow,
  copied: Copied,
): Promise<void> {
  // The letter may have just been deleted in another tab.
  if ((await lockLetters(transaction, { id, user_id })).length === 0) return;
  await forgetCopy(transaction, { id }, copied);
  await transaction
    .insertInto('letter_copies')
    .values({
      letter_id: id,
      destination: copied.to,
      mark: markOf(copied),
      length: copied.words.length,
      created_at: timestamp(),
    })
    .execute();
  const latest = transaction
    .selectFrom('letter_copies')
    .select('created_at')
    .where('letter_id', '=', id)
    .orderBy('created_at', 'desc')
    .limit(maxCopiesNoted);
  await transaction
    .deleteFrom('letter_copies')
    .where('letter_id', '=', id)
    .where('created_at', 'not in', latest)
    .execute();
}

export async function forgetCopy(db: Database, letter: Pick<LetterRow, 'id'>, copied: Copied): Promise<void> {
  await db
    .deleteFrom('letter_copies')
    .where((eb) => eb.and({ letter_id: letter.id, destination: copied.to, mark: markOf(copied) }))
    .execute();
}

/** Oldest first. Of those that are no longer on the page, one stands for each place. */
export async function readMadeCopies(
  db: Database,
  grant: Grant<'edit'>,
  letter: LetterRow,
): Promise<MadeCopy[]> {
  const rows = await db
    .selectFrom('letter_copies')
    .selectAll()
    .where('letter_id', '=', letter.id)
    .orderBy('created_at')
    .execute();
  const copies: MadeCopy[] = [];
  for (const row of rows) {
    const onPage = await findOnPage(db, grant, row);
    if (onPage || !copies.some((copy) => copy.to === row.destination && !copy.onPage))
      copies.push({ to: row.destination, onPage });
  }
  return copies;
}

async function findOnPage(
  db: Database,
  grant: Grant<'edit'>,
  { destination: to, mark, length }: Selectable<Tables['letter_copies']>,
): Promise<MadeCopy['onPage']> {
  if (to === 'wall') {
    const memory = await visibleMemories(db, grant)
      .select(['memories.text', 'memories.name'])
      .where('memories.id', '=', mark)
      .executeTakeFirst();
    return memory ? { words: memory.text, name: memory.name, memory: mark } : null;
  }
  const text = await readPageText(db, grant, grant.memorial, to);
  const words = paragraphsOfLength(text, length).find((run) => markOf({ to, words: run }) === mark);
  return words ? { words, name: '', memory: '' } : null;
}

function markOf({ words, memoryId }: Copied): string {
  return memoryId ?? createHash('sha256').update(words).digest('hex');
}
