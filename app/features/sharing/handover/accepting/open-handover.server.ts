import { t } from '@lingui/core/macro';
import type { FormError } from '~/features/accounts/forms/form-error';
import { rateLimitError } from '~/features/accounts/forms/form-error-response.server';
import { findStaff } from '~/features/accounts/practices/require-staff.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorizeRecipient, type Grant } from '~/features/memorials/access/authorize.server';
import type { ClosedHandover, OpenHandover } from '~/features/memorials/access/handover-access.server';
import { hour } from '~/lib/dates/time';
import { recordAttempt, refundAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import { parseCode } from '../handover-code';

const wrongCodes: RateLimit = { name: 'handover-code', allowed: 30, within: hour };
/** For a guesser with many addresses, as anyone with an IPv6 prefix has. A link opens even past this. */
const wrongCodesOnSite: RateLimit = { name: 'handover-codes', allowed: 100_000, within: hour };
const everyone = 'everyone';

export type LiveHandover = OpenHandover & { grant: Grant<'receive'>; secret: string };
export type UnusableHandover = ClosedHandover | { closed: 'rate-limited'; rateLimited: RateLimited };

/** The one way in from a request, so that no route can try a code without counting it. */
export async function openHandover(
  { db, clientIp }: RequestContext,
  tokenOrCode: string,
): Promise<LiveHandover | UnusableHandover> {
  const code = parseCode(tokenOrCode);
  const secret = code ?? parseToken(tokenOrCode);
  if (!secret) return { closed: 'unknown' };

  const rateLimited =
    code &&
    ((await recordAttempt(db, wrongCodes, clientIp)) ??
      (await recordAttempt(db, wrongCodesOnSite, everyone)));
  if (rateLimited) return { closed: 'rate-limited', rateLimited };
  const found = await authorizeRecipient(db, secret);
  if (code && found.closed !== 'unknown') {
    await refundAttempt(db, wrongCodes, clientIp);
    await refundAttempt(db, wrongCodesOnSite, everyone);
  }
  return found.closed ? found : { ...found, secret };
}

export function tooManyCodes(rateLimited: RateLimited): FormError {
  return rateLimitError(t`Too many codes have been tried. The card’s QR code still works.`, rateLimited);
}

/** Messages often leave a full stop or a bracket stuck to the end of a link. */
export function parseToken(text: string): string | null {
  return /^[\w-]{32}(?![\w-])/.exec(text)?.[0] ?? null;
}

/** They open a link to check it, and must not use it up. */
export async function isGiverOrStaff(ctx: RequestContext, { handover }: OpenHandover): Promise<boolean> {
  return ctx.account?.id === handover.giver_id || (await findStaff(ctx))?.practice.id === handover.giver_id;
}
