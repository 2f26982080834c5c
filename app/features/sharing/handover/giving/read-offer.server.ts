import type { AnyGrant, Grant } from '~/features/memorials/access/authorize.server';
import { timestamp } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { handoverLinkOf, type HandoverRow } from '../handover-link.server';
import { lastDayOf } from '../last-day';
import type { HandoverStatus, Offer } from './giving';

export function findOpenHandover(
  db: Database,
  { memorial }: Grant<'invite'>,
): Promise<HandoverRow | undefined> {
  return db.selectFrom('handovers').selectAll().where('memorial_id', '=', memorial.id).executeTakeFirst();
}

export async function readOffer(platform: Platform, grant: Grant<'invite'>): Promise<Offer | null> {
  const row = await findOpenHandover(platform.db, grant);
  if (!row) return null;
  const status = statusOf(row);
  return {
    status,
    words: { fromName: row.from_name, note: row.note },
    linkVersion: sha256(row.seed),
    wordsVersion: sha256(`${row.from_name}\n${row.note}`),
    link: status === 'expired' ? null : handoverLinkOf(platform, row),
    lastDay: lastDayOf(row.expires_at),
  };
}

/** Null when there is no handover, and for anyone but the owner. */
export async function readOfferStatus(db: Database, viewer: AnyGrant): Promise<HandoverStatus | null> {
  const grant = viewer.grantFor('invite');
  const row = grant && (await findOpenHandover(db, grant));
  return row ? statusOf(row) : null;
}

export function statusOf(row: Pick<HandoverRow, 'expires_at' | 'declined_at'>): HandoverStatus {
  if (row.expires_at <= timestamp()) return 'expired';
  return row.declined_at ? 'declined' : 'waiting';
}
