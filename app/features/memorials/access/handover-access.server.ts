import type { Selectable } from 'kysely';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import type { Practice } from '~/features/accounts/practices/practice';
import { suspensionReason } from '~/features/accounts/suspension/suspension.server';
import { timestamp } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { findMemorial } from '../queries/find-memorial.server';
import type { AccessContext } from './access-context.server';

type HandoverRow = Selectable<Tables['handovers']>;

export interface OpenHandover {
  closed?: never;
  handover: HandoverRow;
  /** Null when the giver is a person. */
  practice: Practice | null;
}

/** A link that was replaced or withdrawn leaves no row, and so is `unknown`. */
export type ClosedHandover =
  | { closed: 'unknown' | 'expired' | 'deleted' | 'taken-down' | 'suspended' }
  | { closed: 'used'; handoverId: string; memorialId: string };

/** The only source of the `recipient` role. `secret` is a token, or a code as `parseCode` gives it. */
export async function findHandoverAccess(
  db: Database,
  secret: string,
): Promise<(OpenHandover & { access: AccessContext }) | ClosedHandover> {
  const hash = sha256(secret);
  const hashes = { token_hash: hash, code_hash: hash };
  const handover = await db
    .selectFrom('handovers')
    .selectAll()
    .where((eb) => eb.or(hashes))
    .executeTakeFirst();
  if (!handover?.memorial_id) {
    const used = await db
      .selectFrom('used_handovers')
      .selectAll()
      .where((eb) => eb.or(hashes))
      .executeTakeFirst();
    return used
      ? { closed: 'used', handoverId: used.id, memorialId: used.memorial_id }
      : { closed: 'unknown' };
  }
  if (handover.expires_at <= timestamp()) return { closed: 'expired' };

  const practice = await findPractice(db, handover.giver_id);
  if (practice?.status === 'suspended' || (await suspensionReason(db, handover.giver_id)))
    return { closed: 'suspended' };
  const memorial = await findMemorial(db, handover.memorial_id);
  if (!memorial) return { closed: 'deleted' };
  return { handover, practice, access: { memorial, roles: new Set(['recipient']) } };
}
