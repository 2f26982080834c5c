import { hashPassword, verifyPassword } from '~/features/accounts/hashing.server';
import type { Visit } from '~/features/accounts/visit.server';
import type { Grant } from '~/features/memorials/access.server';
import { lockMemorial } from '~/features/memorials/memorial-row.server';
import { givePass, passwordProof, withdrawPasses } from '~/features/memorials/passes.server';
import { countCharacters } from '~/lib/text';
import { minute } from '~/lib/time';
import { tooLong } from '~/lib/too-long';
import type { Platform } from '~/platform/platform.server';
import { attempt, forgive, type RateLimit, type Slowdown } from '~/platform/rate-limit.server';

const onOnePage: RateLimit = { name: 'page-password', allowed: 10, within: 10 * minute };
const onAnyPage: RateLimit = { name: 'page-passwords', allowed: 100, within: 10 * minute };

export function pagePasswordProblem(typed: string): string | null {
  const password = typed.trim();
  return (
    tooLong('A password', password, 128) ??
    (countCharacters(password) < 6 ? 'Please use at least 6 characters.' : null)
  );
}

/** Null removes it. Either way, everyone who gave the old one is locked out. */
export async function setPagePassword(
  { db }: Platform,
  { memorial }: Grant<'edit'>,
  password: string | null,
): Promise<void> {
  const hash = password === null ? null : await hashPassword(password.trim());
  await db.transaction().execute(async (transaction) => {
    await lockMemorial(transaction, memorial.id);
    await transaction
      .updateTable('memorials')
      .set({ password_hash: hash })
      .where('id', '=', memorial.id)
      .execute();
    await withdrawPasses(transaction, memorial.id, passwordProof);
  });
}

/** It is usually pasted from a message, so spaces around it do not count. */
export async function unlockPage(
  visit: Visit,
  { memorial }: Grant<'tryPassword'>,
  typed: string,
): Promise<'open' | 'wrong' | Slowdown> {
  const { db, address } = visit;
  const who = `${address} ${memorial.id}`;
  const slowdown = (await attempt(db, onOnePage, who)) ?? (await attempt(db, onAnyPage, address));
  if (slowdown) return slowdown;

  const stored = await db
    .selectFrom('memorials')
    .select('password_hash')
    .where('id', '=', memorial.id)
    .executeTakeFirst();
  const hash = stored?.password_hash;
  if (!hash || pagePasswordProblem(typed) || !(await verifyPassword({ hash, password: typed.trim() })))
    return 'wrong';

  return db.transaction().execute(async (transaction) => {
    // The password may have changed while this one was being checked.
    if ((await lockMemorial(transaction, memorial.id)).password_hash !== hash) return 'wrong';
    await givePass(transaction, visit, memorial.id, passwordProof);
    await forgive(transaction, onOnePage, who);
    await forgive(transaction, onAnyPage, address);
    return 'open';
  });
}
