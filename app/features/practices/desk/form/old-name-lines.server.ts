import { readHandoverLines } from '~/features/sharing/handover/handover-lines.server';
import type { Database } from '~/platform/database/database.server';
import type { CardRow } from '../waiting-page.server';
import { wordingFromNote } from './page-form-values';

/** A signed line is someone's own words, so a corrected name is pointed out in it and not rewritten. */
export async function markLinesWithOldName(db: Database, card: CardRow, name: string): Promise<void> {
  const oldName = card.pet_name;
  for (const { id, text } of await readHandoverLines(db, card.id)) {
    // "Bella Rose" is no mistake once Bella has become Bella Rose.
    const rest = name.includes(oldName) ? wordingFromNote(text, name) : text;
    if (wordingFromNote(rest, oldName) !== rest)
      await db.updateTable('handover_lines').set({ old_pet_name: oldName }).where('id', '=', id).execute();
  }
}

/** The old name in each marked line, by the line's id. */
export async function readOldNames(db: Database, card: CardRow): Promise<Record<string, string | null>> {
  const lines = await db
    .selectFrom('handover_lines')
    .select(['id', 'old_pet_name'])
    .where('handover_id', '=', card.id)
    .where('old_pet_name', '!=', card.pet_name)
    .execute();
  return Object.fromEntries(lines.map((line) => [line.id, line.old_pet_name]));
}
