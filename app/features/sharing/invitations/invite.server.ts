import { randomUUID } from 'node:crypto';
import { href } from 'react-router';
import { checkEmail, inboxOf, normalizeEmail } from '~/features/accounts/email/check-email.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isInboxPaused } from '~/features/notifications/pause-emails.server';
import { day, timestamp } from '~/lib/dates/time';
import { issueToken } from '~/platform/database/link-tokens.server';
import { sendMail } from '~/platform/mail/send-mail.server';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import { coOwnerLinkDays, type InvitationKind } from './invitation';
import { invitationMail } from './invitation-mail.server';

const links: RateLimit = { name: 'invitation', allowed: 100, within: day };
const mailsFromAccount: RateLimit = { name: 'invitation-mail', allowed: 30, within: day };
const mailsFromIp: RateLimit = { name: 'invitation-mail-network', allowed: 100, within: day };
const mailsToRecipient: RateLimit = { name: 'invitation-mail-recipient', allowed: 5, within: day };

export type InviteResult =
  { link: string; sentTo: string | null } | { problem: string; rateLimited?: RateLimited };

/** Only a hash of the link is stored, so this is the one time that it can be shown. */
export async function invite(
  ctx: RequestContext,
  { memorial }: Grant<'invite'>,
  kind: InvitationKind,
  email: string | null,
): Promise<InviteResult> {
  const sentTo = email === null ? null : normalizeEmail(email);
  const problem = sentTo === null ? null : (whyCannotEmailInvitations(ctx) ?? checkEmail(sentTo)?.message);
  if (problem) return { problem };

  const rateLimited = await countAttempt(ctx, memorial.ownerId, sentTo);
  if (rateLimited) {
    const instead = sentTo ? 'You can make a link and send it yourself, or try' : 'Please try';
    return {
      problem: `That is as many invitations as we can send for now. ${instead} again in ${rateLimited.wait}.`,
      rateLimited,
    };
  }

  return ctx.db.transaction().execute(async (transaction) => {
    const id = randomUUID();
    const token = await issueToken(transaction, 'invitations', {
      id,
      memorial_id: memorial.id,
      kind,
      sent_to: sentTo,
      created_at: timestamp(),
      expires_at: kind === 'co-owner' ? timestamp(coOwnerLinkDays * day) : null,
    });
    const link = `${ctx.baseUrl}${href('/invite/:token', { token })}`;
    if (sentTo && !(await isInboxPaused(transaction, sentTo)))
      await sendMail(
        transaction,
        invitationMail({ to: sentTo, kind, link, petName: memorial.name, from: ctx.account?.name ?? '' }),
        id,
      );
    return { link, sentTo };
  });
}

/** Why this account may not send invitations by email, or null if it may. Making a link is always allowed. */
export function whyCannotEmailInvitations({ account, config }: RequestContext): string | null {
  if (!account || account.isGuest)
    return 'To have us email invitations, create an account first. You can still make a link and send it yourself.';
  if (config.SMTP_URL && !account.emailConfirmed) {
    return 'To have us email invitations, confirm your own address on your account page first. You can still make a link and send it yourself.';
  }
  return null;
}

async function countAttempt(
  { db, clientIp }: RequestContext,
  accountId: string,
  recipient: string | null,
): Promise<RateLimited | null> {
  if (!recipient) return recordAttempt(db, links, accountId);
  return (
    (await recordAttempt(db, mailsFromAccount, accountId)) ??
    (await recordAttempt(db, mailsFromIp, clientIp)) ??
    (await recordAttempt(db, mailsToRecipient, inboxOf(recipient)))
  );
}
