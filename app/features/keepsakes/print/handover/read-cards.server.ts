import { buffer } from 'node:stream/consumers';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { statusOf } from '~/features/sharing/handover/giving/read-offer.server';
import { readHandoverLines } from '~/features/sharing/handover/handover-lines.server';
import {
  handoverLinkOf,
  type HandoverLink,
  type HandoverRow,
} from '~/features/sharing/handover/handover-link.server';
import { lastDayOf } from '~/features/sharing/handover/last-day';
import type { Platform } from '~/platform/platform.server';
import { MissingFileError } from '~/platform/storage/file-store.server';
import { defaultPhoto } from '../printable-photos.server';
import { qrCodeFor } from '../qr-code.server';
import type { HandoverCard, PrintedPractice } from './cards-document';

export interface CardOrder {
  grant: Grant<'prepare'> | Grant<'invite'>;
  handover: HandoverRow;
}

export type LinkedOrder = CardOrder & { link: HandoverLink };

/** `unlinked` is the first whose card would lead nowhere. */
export function withLinks(
  platform: Platform,
  orders: CardOrder[],
): { linked: LinkedOrder[]; unlinked?: CardOrder } {
  const linked: LinkedOrder[] = [];
  for (const order of orders) {
    const link = statusOf(order.handover) !== 'expired' && handoverLinkOf(platform, order.handover);
    if (!link) return { linked, unlinked: order };
    linked.push({ ...order, link });
  }
  return { linked };
}

export async function readCards(platform: Platform, orders: LinkedOrder[]): Promise<HandoverCard[]> {
  const { db, baseUrl } = platform;
  const practices = new Map<string, PrintedPractice | null>();
  for (const id of new Set(orders.map(({ handover }) => handover.giver_id)))
    practices.set(id, await readPractice(platform, id));

  const cards: HandoverCard[] = [];
  for (const { grant, handover, link } of orders)
    cards.push({
      pet: grant.memorial,
      language: grant.memorial.language,
      isPrivate: grant.memorial.privacy === 'private',
      photo: await defaultPhoto(db, grant),
      note: handover.note,
      lines: await readHandoverLines(db, handover.id),
      fromName: handover.from_name,
      practice: practices.get(handover.giver_id) ?? null,
      qrCode: await qrCodeFor(link.url),
      address: `${baseUrl.replace(/^https:\/\//, '')}/handover`,
      code: link.code,
      lastDay: lastDayOf(handover.expires_at),
    });
  return cards;
}

async function readPractice(platform: Platform, id: string): Promise<PrintedPractice | null> {
  const practice = await findPractice(platform.db, id);
  if (!practice) return null;
  return { id, name: practice.name, contact: practice.contact, logo: await readLogo(platform, id) };
}

async function readLogo({ db, files }: Platform, practiceId: string): Promise<PrintedPractice['logo']> {
  const logo = await db
    .selectFrom('practice_logos')
    .select(['key', 'width', 'height'])
    .where('practice_id', '=', practiceId)
    .executeTakeFirst();
  if (!logo) return null;
  try {
    const png = (await buffer(await files.read(logo.key))).toString('base64');
    return { png, width: logo.width, height: logo.height };
  } catch (error) {
    // It was replaced a moment ago.
    if (error instanceof MissingFileError) return null;
    throw error;
  }
}
