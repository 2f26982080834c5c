import { t } from '@lingui/core/macro';
import type { Selectable } from 'kysely';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import {
  authorize,
  authorizeAsPractice,
  type Action,
  type Grant,
} from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { HandoverRow } from '~/features/sharing/handover/handover-link.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { waitingCards } from './desk-cards.server';

export type CardRow = HandoverRow & Selectable<Tables['practice_cards']>;

/** A page that its practice still owned when this was read. */
export interface WaitingPage {
  staff: StaffGrant;
  grant: Grant<'prepare'>;
  card: CardRow;
}

export interface LockedPage extends WaitingPage {
  transaction: Database;
  locked: LockedMemorial;
}

export function pageGoneMessage(): string {
  return t`This page has been accepted or deleted, so it can no longer be changed here.`;
}

export async function findWaitingPage(
  ctx: RequestContext,
  staff: StaffGrant,
  handoverId: string,
): Promise<WaitingPage | null> {
  const card = isUuid(handoverId) ? await findCard(ctx.db, staff, handoverId) : undefined;
  const grant = card?.memorial_id && (await authorize(ctx, card.memorial_id, 'prepare')).grant;
  return card && grant ? { staff, grant, card } : null;
}

/** Every change to a page at the desk goes through this. If a family has accepted it meanwhile, nothing is written. */
export async function changeWaitingPage<Result>(
  db: Database,
  page: WaitingPage,
  change: (page: LockedPage) => Promise<Result>,
): Promise<Result | 'gone'> {
  try {
    return await changeMemorial(db, page.grant, async (transaction, locked) => {
      const card = await findCard(transaction, page.staff, page.card.id);
      if (!card || locked.owner_id !== page.staff.practice.id) throw new Response(null, { status: 404 });
      return change({ ...page, card, transaction, locked });
    });
  } catch (error) {
    // Unlike `changeMemorialIfPresent`, throwing also undoes the new version that the lock gave the family's page.
    if (error instanceof Response && error.status === 404) return 'gone';
    throw error;
  }
}

/** For the functions of other features, which ask for an owner's grant. */
export function asPractice<Allowed extends Action>({ grant }: WaitingPage, action: Allowed): Grant<Allowed> {
  const own = authorizeAsPractice(grant, action);
  if (!own) throw new Error(`A practice may not ${action} a page that it is preparing.`);
  return own;
}

/** Call after changing anything that is printed on the card. */
export async function noteCardChanged({ transaction, card }: LockedPage): Promise<void> {
  await transaction
    .updateTable('practice_cards')
    .set({ changed_at: timestamp() })
    .where('handover_id', '=', card.id)
    .execute();
}

function findCard(db: Database, staff: StaffGrant, id: string): Promise<CardRow | undefined> {
  return waitingCards(db, staff).selectAll().where('id', '=', id).executeTakeFirst();
}
