import { t } from '@lingui/core/macro';
import { data, href, redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { eraseMemorial } from '~/features/editor/delete/erase-memorial.server';
import { issueHandover } from '~/features/sharing/handover/handover-link.server';
import { timestamp } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { sha256 } from '~/lib/token.server';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { waitingCards } from '../desk-cards.server';
import { refuseIfTooFast, withDeskForm } from '../desk-limits.server';
import { keepLonger } from '../erasing/keep-longer.server';
import { submitCorrection } from '../form/submit-correction.server';
import { setGiven } from '../list/change-list.server';
import { asPractice, changeWaitingPage, type LockedPage, type WaitingPage } from '../waiting-page.server';
import type { DeskPageReply } from './page-view';
import { backToDesk } from './read-desk-page.server';
import { addLine, removeLine } from './sign-card.server';

export type DeskPageResponse = ReturnType<typeof data<DeskPageReply>>;

export function submitDeskPage(
  ctx: RequestContext,
  page: WaitingPage,
  request: Request,
): Promise<DeskPageResponse> {
  return withDeskForm(ctx, page.staff, request, async (sent) => {
    const { form } = sent;
    const intent = textOf(form, 'intent');
    if (intent === 'correct') {
      const { reply, init } = await submitCorrection(ctx, page, sent);
      return data({ intent, ...(reply.failure && { form: reply.failure }) }, init);
    }
    if ((intent === 'replace' || intent === 'delete') && !form.has('confirmed'))
      return data({ intent, needsConfirming: true });
    const tooFast = await refuseIfTooFast(ctx.db, page.staff, 'changes');
    if (tooFast) {
      const line = { sent: { name: textOf(form, 'name'), text: textOf(form, 'text') }, errors: {} };
      return data({ intent, problem: tooFast.problem, ...(intent === 'sign' && { line }) }, tooFast.init);
    }

    const refusal = await changeWaitingPage(ctx.db, page, (locked) => change(ctx, locked, intent, form));
    if (refusal === 'gone') throw backToDesk(ctx);
    if (intent === 'delete') {
      setFlashNotice(ctx.cookies, { title: t`The page and its card are deleted` });
      throw redirect(href('/practice'));
    }
    return data({ intent, ...refusal }, refusal ? 422 : 200);
  });
}

async function change(
  ctx: RequestContext,
  page: LockedPage,
  intent: string,
  form: FormData,
): Promise<Omit<DeskPageReply, 'intent'> | null> {
  const { transaction, staff, card } = page;
  const thisCard = waitingCards(transaction, staff).where('id', '=', card.id);
  switch (intent) {
    case 'sign': {
      const line = await addLine(page, form);
      return line ? { line } : null;
    }
    case 'remove-line':
      await removeLine(page, textOf(form, 'line'));
      return null;
    case 'given':
    case 'not-given':
      await setGiven(transaction, thisCard, intent === 'given' ? (card.given_at ?? timestamp()) : null);
      return null;
    case 'keep':
      await keepLonger(transaction, thisCard);
      return null;
    case 'replace':
      if (textOf(form, 'linkVersion') === sha256(card.seed)) await replaceCard(ctx.secret, page);
      return null;
    case 'delete':
      await eraseMemorial(transaction, asPractice(page, 'erase'));
      return null;
    default:
      return { problem: unexpectedError() };
  }
}

/** The new card starts again: unprinted, not given, and with a year to run. */
async function replaceCard(secret: string, { transaction, locked, card }: LockedPage): Promise<void> {
  await issueHandover(transaction, secret, locked, { fromName: '', note: card.note });
  await transaction
    .updateTable('practice_cards')
    .set({ changed_at: timestamp(), printed_at: null, given_at: null, notified_at: null })
    .where('handover_id', '=', card.id)
    .execute();
}
