import { randomUUID } from 'node:crypto';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { practicePages } from '~/features/memorials/queries/practice-pages.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { today } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { readPageNumber } from '~/lib/page-number';
import { cleanLine, foldForSearch } from '~/lib/text';
import { contains, type Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { progressOf } from '../card-status';
import { cardsInHand, cardsOf, countCards, needsPrinting, waitingCards } from '../desk-cards.server';
import { erasedAt } from '../erasing/erasing-times';
import { readPrintQueue } from '../printing/choose-cards.server';
import type { CardRow } from '../waiting-page.server';
import type { DeskList, DeskView } from './desk-view';

const rowsOnAPage = 20;

export async function readDesk(
  platform: Platform,
  staff: StaffGrant,
  query: URLSearchParams,
): Promise<DeskView> {
  const { db } = platform;
  const [made, list, printing, toGive, expiring] = await Promise.all([
    readMade(db, staff, textOf(query, 'made')),
    readList(db, staff, query),
    readPrintQueue(platform, staff),
    readToGive(db, staff),
    readExpiring(db, staff),
  ]);
  const { id: practiceId, wording } = staff.practice;
  return {
    practiceId,
    wording,
    today: today(),
    languages: platform.config.LANGUAGES,
    formKey: randomUUID(),
    made,
    list,
    printing,
    toGive,
    expiring,
  };
}

async function readList(db: Database, staff: StaffGrant, query: URLSearchParams): Promise<DeskList> {
  const search = cleanLine(textOf(query, 'q').slice(0, 200));
  const onlyExpiring = query.get('show') === 'expiring';
  const page = readPageNumber(query.get('page'));
  const cards = onlyExpiring
    ? waitingCards(db, staff).where('notified_at', 'is not', null)
    : cardsOf(db, staff);
  const rows = await cards
    .selectAll()
    .$if(search !== '', (all) => all.where(contains(db, 'search_name', foldForSearch(search))))
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .limit(rowsOnAPage + 1)
    .offset((page - 1) * rowsOnAPage)
    .execute();
  return {
    search,
    onlyExpiring,
    page,
    rows: await rowsFrom(db, staff, rows.slice(0, rowsOnAPage)),
    hasOlder: rows.length > rowsOnAPage,
    isLong: (await countCards(cardsOf(db, staff))) > rowsOnAPage,
  };
}

async function rowsFrom(db: Database, staff: StaffGrant, cards: CardRow[]): Promise<DeskList['rows']> {
  const ids = cards.flatMap((card) => card.memorial_id ?? []);
  const pages = practicePages(db, staff).select(['id', 'species', 'death_date']).where('id', 'in', ids);
  const pets = ids.length > 0 ? await pages.execute() : [];
  return cards.map((card) => {
    const row = { petName: card.pet_name, preparedAt: card.created_at };
    if (card.accepted_at) return { ...row, acceptedAt: card.accepted_at };
    const pet = pets.find(({ id }) => id === card.memorial_id);
    return {
      ...row,
      ...progressOf(card),
      id: card.id,
      pet: pet ? { species: pet.species, passingDate: pet.death_date } : null,
      erasedAt: card.notified_at && erasedAt(card),
    };
  });
}

async function readMade(db: Database, staff: StaffGrant, id: string): Promise<DeskView['made']> {
  if (!isUuid(id)) return null;
  const card = await waitingCards(db, staff).select('pet_name').where('id', '=', id).executeTakeFirst();
  return card ? { id, petName: card.pet_name } : null;
}

async function readToGive(db: Database, staff: StaffGrant): Promise<DeskView['toGive']> {
  const { count, until } = await cardsInHand(db, staff)
    .where((eb) => eb.not(needsPrinting))
    .select(({ fn }) => [fn.countAll<number>().as('count'), fn.max('printed_at').as('until')])
    .executeTakeFirstOrThrow();
  return until ? { count, until } : null;
}

async function readExpiring(db: Database, staff: StaffGrant): Promise<DeskView['expiring']> {
  const notified = waitingCards(db, staff).where('notified_at', 'is not', null);
  const first = await notified
    .select(['expires_at', 'notified_at'])
    .orderBy('notified_at')
    .orderBy('expires_at')
    .limit(1)
    .executeTakeFirst();
  return first ? { count: await countCards(notified), firstAt: erasedAt(first) } : null;
}
