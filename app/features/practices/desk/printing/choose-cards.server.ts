import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { handoverLinkOf } from '~/features/sharing/handover/handover-link.server';
import { day, timestamp } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { cleanLine } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { cardsInHand, countCards, needsPrinting, type Cards } from '../desk-cards.server';
import type { CardRow } from '../waiting-page.server';
import { readPaper } from './paper.server';
import { maxCardsInPdf, type PrintQueue } from './print-queue';

const runsShown = 10;

export async function readPrintQueue(platform: Platform, staff: StaffGrant): Promise<PrintQueue> {
  const cards = printable(platform.db, staff);
  const toReplace = (await newestOf(cards.where(needsPrinting)))
    .filter((card) => !handoverLinkOf(platform, card))
    .map(({ id, pet_name }) => ({ id, petName: pet_name }));
  return {
    paper: await readPaper(platform.db, staff),
    waiting: (await countCards(cards.where(needsPrinting))) - toReplace.length,
    toReplace,
    runs: await cards
      .select((eb) => ['printed_at as printedAt', eb.fn.countAll<number>().as('count')])
      .where('printed_at', 'is not', null)
      .groupBy('printed_at')
      .orderBy('printed_at', 'desc')
      .limit(runsShown)
      .$narrowType<{ printedAt: string }>()
      .execute(),
  };
}

/**
 * The cards of an earlier `run`, else the one named as `card`, else today's: all that need printing, whenever they were
 * made, or if none does, those printed `since` the device's day began.
 */
export async function chooseCards(
  platform: Platform,
  staff: StaffGrant,
  choice: FormData | URLSearchParams,
): Promise<string[]> {
  const cards = printable(platform.db, staff);
  // A card from before a change of `SECRET` must not hold up the others.
  const idsOf = async (some: Cards): Promise<string[]> =>
    (await newestOf(some)).filter((card) => handoverLinkOf(platform, card)).map(({ id }) => id);

  if (choice.has('run')) return idsOf(cards.where('printed_at', '=', cleanLine(textOf(choice, 'run'))));
  if (choice.has('card')) return [textOf(choice, 'card')];
  const unprinted = await idsOf(cards.where(needsPrinting));
  if (unprinted.length > 0) return unprinted;
  return idsOf(cards.where('printed_at', '>=', cleanLine(textOf(choice, 'since')) || timestamp(-day)));
}

function printable(db: Database, staff: StaffGrant): Cards {
  return cardsInHand(db, staff).where('expires_at', '>', timestamp());
}

/** Today's pets do not wait behind a large import. One PDF's cards are in the order that they were made. */
async function newestOf(cards: Cards): Promise<CardRow[]> {
  const rows = await cards
    .selectAll()
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .limit(maxCardsInPdf)
    .execute();
  return rows.reverse();
}
