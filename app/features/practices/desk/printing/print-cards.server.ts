import { t } from '@lingui/core/macro';
import { href, redirect } from 'react-router';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { sendHandoverCards } from '~/features/keepsakes/print/handover/send-handover-cards.server';
import { timestamp } from '~/lib/dates/time';
import { readForm, textOf } from '~/lib/form';
import type { Database } from '~/platform/database/database.server';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { needsPrinting } from '../desk-cards.server';
import { deskLimits } from '../desk-limits.server';
import { findWaitingPage, type CardRow } from '../waiting-page.server';
import { chooseCards } from './choose-cards.server';
import { paperNamed, readPaper, rememberPaper } from './paper.server';

/** A GET only looks. A POST also records that the cards were printed, once their PDF has been made. */
export async function printCards(
  ctx: RequestContext,
  staff: StaffGrant,
  request: Request,
): Promise<Response> {
  const isPost = request.method === 'POST';
  const choice = isPost ? await readForm(request) : new URL(request.url).searchParams;
  const paper = paperNamed(textOf(choice, 'paper')) ?? (await readPaper(ctx.db, staff));
  const orders = [];
  for (const id of await chooseCards(ctx, staff, choice)) {
    const page = await findWaitingPage(ctx, staff, id);
    if (page) orders.push({ grant: page.grant, handover: page.card });
  }

  if (orders.length === 0) {
    setFlashNotice(ctx.cookies, { title: t`There is nothing to print` });
    return redirect(href('/practice'));
  }

  const only = choice.has('fromPage') ? orders[0] : undefined;
  const backTo = only
    ? href('/practice/pages/:handoverId', { handoverId: only.handover.id })
    : href('/practice');
  const response = await sendHandoverCards(ctx, request, orders, {
    paper,
    backTo,
    rateLimit: deskLimits.pdfs,
  });
  if (isPost && response.ok) {
    await rememberPaper(ctx.db, staff, paper);
    await markPrinted(
      ctx.db,
      orders.map(({ handover }) => handover),
    );
  }
  return response;
}

/** A card that was changed while its PDF was being made still needs printing. One printed before keeps its run. */
async function markPrinted(db: Database, cards: CardRow[]): Promise<void> {
  await db
    .updateTable('practice_cards')
    .set({ printed_at: timestamp(), changed_at: null })
    .where(needsPrinting)
    .where((eb) => eb.or(cards.map(({ id, changed_at }) => eb.and({ handover_id: id, changed_at }))))
    .execute();
}
