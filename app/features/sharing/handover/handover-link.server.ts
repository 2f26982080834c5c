import { createHmac, randomUUID } from 'node:crypto';
import { href } from 'react-router';
import type { Selectable } from 'kysely';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { day, timestamp } from '~/lib/dates/time';
import { derivedToken, sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { Platform } from '~/platform/platform.server';
import { codeAlphabet, codeLength, formatCode } from './handover-code';

// The token and the code are made from the site's secret, so that a card can be printed again while the database
// holds only their hashes.

export type HandoverRow = Selectable<Tables['handovers']>;

export interface HandoverLink {
  url: string;
  /** In groups, as it is printed. */
  code: string;
}

const linkDays = 365;

/** Makes a memorial's link and code. Any earlier ones end, and the signed lines stay. */
export function issueHandover(
  transaction: Database,
  secret: string,
  locked: LockedMemorial,
  { fromName, note }: { fromName: string; note: string },
): Promise<HandoverRow> {
  const seed = randomUUID();
  const { token, code } = secretsOf(secret, seed);
  const link = {
    from_name: fromName,
    note,
    seed,
    token_hash: sha256(token),
    code_hash: sha256(code),
    expires_at: timestamp(linkDays * day),
    declined_at: null,
  };
  return transaction
    .insertInto('handovers')
    .values({
      ...link,
      id: randomUUID(),
      giver_id: locked.owner_id,
      memorial_id: locked.id,
      created_at: timestamp(),
    })
    .onConflict((conflict) => conflict.column('memorial_id').doUpdateSet(link))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Null after a change of `SECRET`. The link then still works, but cannot be shown again. */
export function handoverLinkOf({ secret, baseUrl }: Platform, row: HandoverRow): HandoverLink | null {
  const { token, code } = secretsOf(secret, row.seed);
  if (sha256(token) !== row.token_hash) return null;
  return { url: baseUrl + href('/handover/:token', { token }), code: formatCode(code) };
}

function secretsOf(secret: string, seed: string): { token: string; code: string } {
  const codeBytes = [
    ...createHmac('sha256', secret).update(`handover-code\n${seed}`).digest().subarray(0, codeLength),
  ];
  return {
    token: derivedToken(secret, 'handover-link', seed),
    code: codeBytes.map((byte) => codeAlphabet.charAt(byte % codeAlphabet.length)).join(''),
  };
}
