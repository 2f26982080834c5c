import { confirmedEmailOf } from '~/features/accounts/email/confirmed-email.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { findStandingLink } from '../invitations/standing-link.server';
import { readAudience } from '../privacy/read-audiences.server';
import { isJustPublished } from './just-published.server';
import { usualRequest, type SendDetails } from './send-to-family';

/** `?send` opens the sheet, and `?send=candle` words its message for a remembrance day. */
export async function readSendDetails(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  query: URLSearchParams,
): Promise<SendDetails> {
  const { id, name, phase, privacy, hasPassword, customUrl } = grant.memorial;
  const { account } = ctx;
  const isNew = isJustPublished(ctx.cookies, id);
  return {
    memorialId: id,
    petName: name,
    phase,
    link: await findStandingLink(ctx, grant),
    request: query.get('send') === 'candle' && phase === 'memorial' ? 'candle' : usualRequest[phase],
    openFor: isNew ? 'published' : query.has('send') ? 'asked' : null,
    privatePage: privacy === 'private' ? { audience: await readAudience(ctx, grant), customUrl } : null,
    needsPassword: privacy === 'unlisted' && hasPassword,
    // The wizard has just asked.
    asksName: !account?.name && !isNew,
    asksEmail: isNew && account?.isGuest === true && !(await confirmedEmailOf(ctx, account.id)),
  };
}
