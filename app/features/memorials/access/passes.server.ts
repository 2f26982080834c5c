import { sql } from 'kysely';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { day, timestamp } from '~/lib/dates/time';
import { newToken, sha256 } from '~/lib/token.server';
import { earliestTime, latestTime } from '~/platform/clock/steady-time.server';
import type { Database } from '~/platform/database/database.server';
import { deleteInBatches } from '~/platform/database/delete-in-batches.server';

const cookie = 'pawlight.pass';
const cookieLifetime = 365 * day;
/** For a browser whose own clock is slow. */
const keptAfterCookie = 30 * day;

export const passwordProof = 'password';

type PassRole = 'password' | 'family' | 'helper';

/**
 * The roles that each browser's passes give it. A pass records that a browser opened an invitation link or
 * entered the page password. The cookie only identifies the browser: the passes are in the database, where
 * they can be revoked at once.
 */
export async function readPassRoles(
  db: Database,
  holders: (string | null)[],
  memorialId: string,
): Promise<PassRole[][]> {
  const roles = new Map(
    holders.filter((holder) => holder !== null).map((holder) => [holder, [] as PassRole[]]),
  );
  if (roles.size === 0) return holders.map(() => []);
  const rows = await db
    .selectFrom('passes')
    .leftJoin('invitations', 'invitations.id', 'passes.proof')
    .select(['holder', 'proof', 'kind', 'ended_at'])
    .where('holder', 'in', [...roles.keys()])
    .where('passes.memorial_id', '=', memorialId)
    .execute();
  for (const { holder, proof, kind, ended_at } of rows) {
    if (proof === passwordProof) roles.get(holder)?.push(passwordProof);
    else if (!ended_at && (kind === 'family' || kind === 'helper')) roles.get(holder)?.push(kind);
  }
  return holders.map((holder) => roles.get(holder ?? '') ?? []);
}

/** The name under which this browser's passes are stored. */
export function passHolderOf({ cookies }: RequestContext): string | null {
  const key = cookies.get(cookie);
  return key ? sha256(key) : null;
}

/** `proof` is `passwordProof`, or an invitation's id. */
export async function givePass(
  db: Database,
  { cookies }: RequestContext,
  memorialId: string,
  proof: string,
): Promise<void> {
  const held = cookies.get(cookie);
  const key = held && /^[\w-]{32}$/.test(held) ? held : newToken();
  await db
    .insertInto('passes')
    .values({ holder: sha256(key), memorial_id: memorialId, proof, created_at: timestamp() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  // One cookie stands for all of the browser's passes, so they are all renewed with it.
  await db
    .updateTable('passes')
    .set({ touched_at: await latestTime(db) })
    .where('holder', '=', sha256(key))
    .execute();
  cookies.set(cookie, key, cookieLifetime);
}

export async function revokePasses(db: Database, memorialId: string, proof: string): Promise<void> {
  await db.deleteFrom('passes').where('memorial_id', '=', memorialId).where('proof', '=', proof).execute();
}

/** Deletes the passes whose cookie has expired, except those through which someone follows the page by email. */
export async function clearExpiredPasses(db: Database, stopping: AbortSignal): Promise<void> {
  // A cookie whose renewal was not recorded may have been renewed today.
  await db
    .updateTable('passes')
    .set({ touched_at: await latestTime(db) })
    .where('touched_at', 'is', null)
    .execute();
  const cutoff = await earliestTime(db, -(cookieLifetime + keptAfterCookie));
  const isUnused = sql<boolean>`touched_at < ${cutoff} and not exists (select 1 from followers
    where followers.memorial_id = passes.memorial_id and followers.pass_holder = passes.holder)`;
  await deleteInBatches(db, 'passes', ['holder', 'memorial_id', 'proof'], isUnused, stopping);
}
