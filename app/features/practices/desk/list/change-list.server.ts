import { t } from '@lingui/core/macro';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { timestamp } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { cleanLine } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import { cardsInHand, needsPrinting, waitingCards, type Cards } from '../desk-cards.server';
import { refuseIfTooFast } from '../desk-limits.server';
import { keepLonger } from '../erasing/keep-longer.server';
import type { ListReply } from './desk-view';

export async function changeList(
  db: Database,
  staff: StaffGrant,
  form: FormData,
): Promise<{ reply: ListReply; init?: ResponseInit }> {
  const intent = textOf(form, 'intent');
  const tooFast = await refuseIfTooFast(db, staff, 'changes');
  if (tooFast) return { reply: { intent, problem: tooFast.problem }, init: tooFast.init };

  const field = (name: string): string => cleanLine(textOf(form, name));
  const mark = async (cards: Cards, givenAt: string | null): Promise<{ reply: ListReply }> => ({
    reply: { intent, count: await setGiven(db, cards, givenAt), ...(givenAt && { givenAt }) },
  });
  switch (intent) {
    case 'given':
      return mark(cardsInHand(db, staff).where('id', '=', field('card')), timestamp());
    case 'not-given':
      return mark(waitingCards(db, staff).where('id', '=', field('card')), null);
    case 'all-given': {
      // What a colleague has printed since this person's screen was loaded is not theirs to mark.
      const printed = cardsInHand(db, staff).where('printed_at', '<=', field('until'));
      return mark(
        printed.where((eb) => eb.not(needsPrinting)),
        timestamp(),
      );
    }
    case 'undo-all-given':
      return mark(waitingCards(db, staff).where('given_at', '=', field('givenAt')), null);
    case 'keep-all': {
      const count = await db
        .transaction()
        .execute((transaction) =>
          keepLonger(transaction, waitingCards(transaction, staff).where('notified_at', 'is not', null)),
        );
      return { reply: { intent, count } };
    }
    default:
      return {
        reply: { intent, problem: t`We could not tell what this form was for. Please reload the page.` },
        init: { status: 400 },
      };
  }
}

export async function setGiven(db: Database, cards: Cards, givenAt: string | null): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('practice_cards')
    .set({ given_at: givenAt })
    .where('handover_id', 'in', cards.select('id'))
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}
