import { findPractice } from '~/features/accounts/practices/find-practice.server';
import { identityOf } from '~/features/accounts/practices/practice';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { creditFor } from '~/features/memorials/practice-credit';
import type { Database } from '~/platform/database/database.server';
import type { PracticeChoices } from './prepared-by';

/** Null if no practice prepared the page, or the practice has closed. */
export async function readPracticeChoices(
  db: Database,
  { memorial }: Grant<'creditPractice'>,
): Promise<PracticeChoices | null> {
  const row = await db
    .selectFrom('practice_credits')
    .selectAll()
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();
  const practice = row && (await findPractice(db, row.practice_id));
  if (!practice) return null;
  const chosen = { showsCredit: row.is_shown === 1, choseWall: row.on_wall_since !== null };
  if (practice.status === 'suspended') return { ...chosen, practice: null, credit: null, wall: 'closed' };
  return {
    ...chosen,
    practice: identityOf(practice),
    credit: creditFor(practice, chosen.showsCredit ? row.agreed_name : practice.name),
    wall: !practice.hasWall ? 'closed' : row.hidden_from_wall ? 'left-out' : 'open',
  };
}
