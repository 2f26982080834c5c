import type { Database } from '~/platform/database/database.server';
import { timestamp } from '~/lib/dates/time';
import type { AcceptedPage, HandoverStatus } from './giving';
import { statusOf } from './read-offer.server';

/** Of each page that this person has offered and still owns, by its id. */
export async function readOfferStatuses(db: Database, giverId: string): Promise<Map<string, HandoverStatus>> {
  const rows = await db
    .selectFrom('handovers')
    .select(['memorial_id', 'expires_at', 'declined_at'])
    .where('giver_id', '=', giverId)
    .where('memorial_id', 'is not', null)
    .$narrowType<{ memorial_id: string }>()
    .execute();
  return new Map(rows.map((row) => [row.memorial_id, statusOf(row)]));
}

/** Those that the giver has not dismissed yet. */
export function listAcceptedPages(db: Database, giverId: string): Promise<AcceptedPage[]> {
  return db
    .selectFrom('handovers')
    .select(['id as handoverId', 'accepted_pet_name as petName'])
    .where('giver_id', '=', giverId)
    .where('accepted_at', 'is not', null)
    .where('dismissed_at', 'is', null)
    .orderBy('accepted_at', 'desc')
    .execute();
}

/** The row stays, since it explains why the page refuses its giver. */
export async function dismissAcceptedPage(db: Database, giverId: string, handoverId: string): Promise<void> {
  await db
    .updateTable('handovers')
    .set({ dismissed_at: timestamp() })
    .where((eb) => eb.and({ id: handoverId, giver_id: giverId }))
    .where('accepted_at', 'is not', null)
    .execute();
}

/** When a guest signs in, their links must keep working. */
export async function transferHandovers(transaction: Database, fromId: string, toId: string): Promise<void> {
  await transaction.updateTable('handovers').set({ giver_id: toId }).where('giver_id', '=', fromId).execute();
}
