import { randomUUID } from 'node:crypto';
import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import { checkEmail, inboxOf, normalizeEmail } from '~/features/accounts/email/check-email.server';
import type { FormError } from '~/features/accounts/forms/form-error';
import { rateLimitError } from '~/features/accounts/forms/form-error-response.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { getOrCreateWriterId } from '~/features/accounts/session/writer.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { passHolderOf } from '~/features/memorials/access/passes.server';
import type { Memorial } from '~/features/memorials/memorial';
import { day, hour, timestamp } from '~/lib/dates/time';
import { currentLanguage } from '~/lib/language/current-language';
import { issueToken } from '~/platform/database/link-tokens.server';
import { preventAutolink, type Mail } from '~/platform/mail/mail';
import { sendMail } from '~/platform/mail/send-mail.server';
import { recordAttempt, refundAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { isInboxPaused } from '../pause-emails.server';

const fromOneIp: RateLimit = { name: 'follow-network', allowed: 60, within: day };
const forOnePage: RateLimit = { name: 'follow-page-inbox', allowed: 1, within: hour };
const toOneInbox: RateLimit = { name: 'follow-inbox', allowed: 3, within: day };
const fromOnePage: RateLimit = { name: 'follow-page', allowed: 500, within: day };
const fromTheSite: RateLimit = { name: 'follow-site', allowed: 500, within: hour };

/** How long an address is kept before it is confirmed, or after its emails are stopped. */
export const unconfirmedLifetime = 3 * day;

/**
 * Mails a link that confirms the address. The answer is the same whether or not the address already follows the page,
 * and an existing follower is left untouched, since anyone can type any address.
 */
export async function requestToFollow(
  ctx: RequestContext,
  grant: Grant<'follow'>,
  typed: string,
): Promise<FormError | null> {
  const { db } = ctx;
  const { memorial } = grant;
  const email = normalizeEmail(typed);
  const invalid = checkEmail(email);
  if (invalid) return invalid;
  const rateLimited = await recordAttempt(db, fromOneIp, ctx.clientIp);
  if (rateLimited) return rateLimitError(t`Many people have asked from your network today.`, rateLimited);

  const writer = getOrCreateWriterId(ctx, randomUUID());
  const isRepeat = await recordAttempt(db, forOnePage, `${memorial.id} ${inboxOf(email)}`);
  if (isRepeat || (await isInboxPaused(db, email))) return null;
  // Narrowest limit first, so that a request that is over it does not use up the limits shared with others.
  const mailLimited =
    (await recordAttempt(db, toOneInbox, inboxOf(email))) ??
    (await recordAttempt(db, fromOnePage, memorial.id)) ??
    (await recordAttempt(db, fromTheSite, ''));
  if (mailLimited) {
    await refundAttempt(db, forOnePage, `${memorial.id} ${inboxOf(email)}`);
    return rateLimitError(t`We have sent as many of these emails as we can for now.`, mailLimited);
  }

  const isFamily = grant.can('addMedia');
  await db.transaction().execute(async (transaction) => {
    const id = randomUUID();
    await transaction
      .insertInto('followers')
      .values({
        ...{ id, memorial_id: memorial.id, email, writer },
        // Retiring the page's old links shuts out a visitor, but not someone with a family link.
        url: isFamily ? memorial.id : (memorial.customUrl ?? memorial.id),
        pass_holder: passHolderOf(ctx),
        is_family: isFamily ? 1 : 0,
        expires_at: timestamp(unconfirmedLifetime),
        heard_until: timestamp(),
        phase: memorial.phase,
        language: currentLanguage(),
      })
      .execute();
    const token = await issueToken(transaction, 'follower_links', { follower_id: id });
    await sendMail(transaction, currentLanguage(), () =>
      confirmFollowingMail(email, memorial, ctx.baseUrl + href('/follow/:token', { token })),
    );
  });
  return null;
}

/** Of what anyone typed, it holds only the start of the pet's name. */
function confirmFollowingMail(to: string, { name, theme, phase }: Memorial, url: string): Mail {
  const pet = preventAutolink(name);
  return {
    to,
    theme,
    hasCandle: phase === 'memorial',
    subject: t`Please confirm that you would like to hear more`,
    heading: t`Would you like to hear more of ${{ petName: pet }}?`,
    body: [
      t`This address was given on the page for ${{ petName: pet }}. Once you confirm it, we will tell you of replies to you, and of anything new at most once a week.`,
      { button: t`Yes, tell me`, url },
      {
        smallPrint: t`The family does not see your address. If you did not ask, there is nothing to do: nothing else is sent, and we erase the address in three days.`,
      },
    ],
  };
}
