import { randomUUID } from 'node:crypto';
import { hour, timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import {
  findUnexpiredToken,
  includesToken,
  issueToken,
  resetLinkPrefix,
  findTokenEvenIfExpired,
} from '~/platform/database/link-tokens.server';
import type { Platform } from '~/platform/platform.server';
import type { Account } from '../account';

export const resetLinkLifetime = hour;
/** Unexpired links per account. More would only flood an inbox that already has working links. */
const maxOpenLinks = 10;

/** Returns the new link's token, or null when the account already has `maxOpenLinks` links. */
export async function issueResetLink(db: Database, accountId: string): Promise<string | null> {
  const open = await db
    .selectFrom('verifications')
    .select('id')
    .where('value', '=', accountId)
    .where('identifier', 'like', `${resetLinkPrefix}%`)
    .where('expires_at', '>', timestamp())
    .execute();
  if (open.length >= maxOpenLinks) return null;

  return issueToken(db, 'verifications', {
    id: randomUUID(),
    value: accountId,
    expires_at: timestamp(resetLinkLifetime),
    created_at: timestamp(),
    updated_at: timestamp(),
  });
}

export async function findResetAccount(
  db: Database,
  token: string,
): Promise<Pick<Account, 'id' | 'email' | 'name'> | undefined> {
  const link = await findUnexpiredToken(db, 'verifications', token);
  if (!link) return undefined;
  return db
    .selectFrom('users')
    .select(['id', 'email', 'name'])
    .where('id', '=', link.value)
    .executeTakeFirst();
}

/** Uses up all of the account's links. Returns false when another request got to this one first. */
export async function consumeResetLinks(db: Database, accountId: string, token: string): Promise<boolean> {
  return includesToken('verifications', await deleteResetLinks(db, accountId), token);
}

export function deleteResetLinks(db: Database, accountId: string): Promise<{ identifier: string }[]> {
  return db
    .deleteFrom('verifications')
    .where('value', '=', accountId)
    .where('identifier', 'like', `${resetLinkPrefix}%`)
    .returning('identifier')
    .execute();
}

export async function isKnownResetLink({ db }: Platform, token: string): Promise<boolean> {
  return (await findTokenEvenIfExpired(db, 'verifications', token)) !== undefined;
}
