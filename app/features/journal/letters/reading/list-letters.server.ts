import { sql } from 'kysely';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { truncate } from '~/lib/text';
import type { Letter } from '../letter';
import { findOwnLetter, type OwnLetters } from '../own-letters.server';

const pageSize = 20;
const openingLength = 240;

export type LetterSummary = Pick<Letter, 'id' | 'petName' | 'writtenOn' | 'isDraft'> & { opening: string };

export interface LetterList {
  letters: LetterSummary[];
  isFirstPage: boolean;
  /** The `before` of the next page, or null on the last one. */
  older: string | null;
}

/** One page, newest first. `before` is the id of the last letter on the page before it. */
export async function listLetters(
  ctx: RequestContext,
  letters: OwnLetters,
  before: string | null,
): Promise<LetterList> {
  const last = await findOwnLetter(ctx, before ?? '');
  const rest = last
    ? letters.where((eb) => eb(eb.refTuple('created_at', 'id'), '<', eb.tuple(last.created_at, last.id)))
    : letters;
  const rows = await rest
    .select(['id', 'pet_name', 'written_on', 'is_draft'])
    // One character as people see it can be several as the database counts them.
    .select(sql<string>`substr(text, 1, ${sql.lit(openingLength * 10)})`.as('start'))
    .where('text', '!=', '')
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(pageSize + 1)
    .execute();
  return {
    letters: rows.slice(0, pageSize).map((row) => ({
      id: row.id,
      petName: row.pet_name,
      writtenOn: row.written_on,
      isDraft: row.is_draft === 1,
      opening: truncate(row.start.replace(/\s+/g, ' '), openingLength),
    })),
    isFirstPage: !last,
    older: rows.length > pageSize ? (rows[pageSize - 1]?.id ?? null) : null,
  };
}
