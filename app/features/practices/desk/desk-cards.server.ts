import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { practicePages } from '~/features/memorials/queries/practice-pages.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

export type Cards = SelectQueryBuilder<Tables, 'handovers' | 'practice_cards', object>;

/** Every practice's cards, accepted or not. */
export function allCards(db: Database): Cards {
  return db.selectFrom('handovers').innerJoin('practice_cards', 'handover_id', 'handovers.id');
}

export function cardsOf(db: Database, { practice }: StaffGrant): Cards {
  return allCards(db).where('giver_id', '=', practice.id);
}

/** Those whose page the practice still owns. */
export function waitingCards(db: Database, staff: StaffGrant): Cards {
  return cardsOf(db, staff).where('accepted_at', 'is', null);
}

/** Those that no family has had yet, and whose page is not taken down. */
export function cardsInHand(db: Database, staff: StaffGrant): Cards {
  return waitingCards(db, staff)
    .where('given_at', 'is', null)
    .where('declined_at', 'is', null)
    .where('memorial_id', 'in', practicePages(db, staff).select('id'));
}

/** No paper shows the card as it now is. */
export const needsPrinting = sql<SqlBool>`(printed_at is null or changed_at is not null)`;

export async function countCards(cards: Cards): Promise<number> {
  const { count } = await cards
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}
