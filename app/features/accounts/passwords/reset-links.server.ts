import { randomUUID } from 'node:crypto';
import { hour, timestamp } from '~/lib/dates/time';
import { newToken, sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import type { Account } from '../account';

const prefix = 'reset-password:';
const lifetime = hour;
/** Unexpired links per account. More would only flood an inbox that already has working links. */
const maxOpenLinks = 10;

/** Returns the new link's token, or null when the account already has `maxOpenLinks` links. */
export async function issueResetLink(db: Database, accountId: string): Promise<string | null> {
  await db.deleteFrom('verifications').where('expires_at', '<=', timestamp()).execute();
  const open = await db
    .selectFrom('verifications')
    .select('id')
    .where('value', '=', accountId)
    .where('identifier', 'like', `${prefix}%`)
    .execute();
  if (open.length >= maxOpenLinks) return null;

  const token = newToken();
  await db
    .insertInto('verifications')
    .values({
      id: randomUUID(),
      identifier: identifierOf(token),
      value: accountId,
      expires_at: timestamp(lifetime),
      created_at: timestamp(),
      updated_at: timestamp(),
    })
    .execute();
  return token;
}

/** Does not use up the link, because mail scanners open links before the recipient does. */
export function findResetAccount(
  db: Database,
  token: string,
): Promise<Pick<Account, 'id' | 'email' | 'name'> | undefined> {
  return db
    .selectFrom('verifications')
    .innerJoin('users', 'users.id', 'verifications.value')
    .select(['users.id', 'users.email', 'users.name'])
    .where('identifier', '=', identifierOf(token))
    .where('expires_at', '>', timestamp())
    .executeTakeFirst();
}

/** Uses up all of the account's links. Returns false when another request got to this one first. */
export async function consumeResetLinks(db: Database, accountId: string, token: string): Promise<boolean> {
  const deleted = await deleteResetLinks(db, accountId);
  return deleted.some(({ identifier }) => identifier === identifierOf(token));
}

export function deleteResetLinks(db: Database, accountId: string): Promise<{ identifier: string }[]> {
  return db
    .deleteFrom('verifications')
    .where('value', '=', accountId)
    .where('identifier', 'like', `${prefix}%`)
    .returning('identifier')
    .execute();
}

function identifierOf(token: string): string {
  return prefix + sha256(token);
}
