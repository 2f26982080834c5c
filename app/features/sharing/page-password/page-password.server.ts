import { plural, t } from '@lingui/core/macro';
import { hashPassword, verifyPassword } from '~/features/accounts/passwords/hashing.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { givePass, passwordProof, revokePasses } from '~/features/memorials/access/passes.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { readPasswordHash } from '~/features/memorials/queries/memorial-facts.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { minute } from '~/lib/dates/time';
import { countCharacters } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, refundAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';

const guessesOnOnePage: RateLimit = { name: 'page-password', allowed: 10, within: 10 * minute };
const guessesOnAnyPage: RateLimit = { name: 'page-passwords', allowed: 100, within: 10 * minute };

export function pagePasswordProblem(typed: string): string | null {
  const password = typed.trim();
  return (
    lengthError(password, 128, (count) =>
      plural(count, { other: 'A password can be up to # characters.' }),
    ) ?? (countCharacters(password) < 6 ? t`Please use at least 6 characters.` : null)
  );
}

/** Null removes the password. Either way, every pass given for the old password is revoked. */
export async function setPagePassword(
  { db }: Platform,
  grant: Grant<'edit'>,
  password: string | null,
): Promise<void> {
  const hash = password === null ? null : await hashPassword(password.trim());
  await changeMemorial(db, grant, async (transaction, locked) => {
    await setMemorialColumns(transaction, locked, { password_hash: hash });
    await revokePasses(transaction, locked.id, passwordProof);
  });
}

/** The password is usually pasted from a message, so spaces around it are ignored. */
export async function unlockPage(
  ctx: RequestContext,
  grant: Grant<'tryPassword'>,
  typed: string,
): Promise<'open' | 'wrong' | RateLimited> {
  const { db, clientIp } = ctx;
  const ipAndMemorial = `${clientIp} ${grant.memorial.id}`;
  const rateLimited =
    (await recordAttempt(db, guessesOnOnePage, ipAndMemorial)) ??
    (await recordAttempt(db, guessesOnAnyPage, clientIp));
  if (rateLimited) return rateLimited;

  const hash = await readPasswordHash(db, grant);
  if (!hash || pagePasswordProblem(typed) || !(await verifyPassword({ hash, password: typed.trim() })))
    return 'wrong';

  return changeMemorial(db, grant, async (transaction, locked) => {
    // The password may have changed while this one was being checked.
    if (locked.password_hash !== hash) return 'wrong';
    await givePass(transaction, ctx, locked.id, passwordProof);
    await refundAttempt(transaction, guessesOnOnePage, ipAndMemorial);
    await refundAttempt(transaction, guessesOnAnyPage, clientIp);
    return 'open';
  });
}
