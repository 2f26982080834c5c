import { randomUUID } from 'node:crypto';
import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import { addressLanguage } from '~/features/accounts/email/account-language.server';
import { checkEmail, inboxOf, normalizeEmail } from '~/features/accounts/email/check-email.server';
import { confirmedEmailOf } from '~/features/accounts/email/confirmed-email.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { isInboxPaused } from '~/features/notifications/pause-emails.server';
import { day, timestamp } from '~/lib/dates/time';
import { cleanLine, cleanText } from '~/lib/text';
import { issueToken } from '~/platform/database/link-tokens.server';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import { labelProblem, noteProblem, type TypedInvitation } from './check-invitation';
import { coOwnerLinkDays, type InvitationKind } from './invitation';
import { invitationMail } from './invitation-mail.server';

const links: RateLimit = { name: 'invitation', allowed: 100, within: day };
const mailsFromAccount: RateLimit = { name: 'invitation-mail', allowed: 30, within: day };
const mailsFromIp: RateLimit = { name: 'invitation-mail-network', allowed: 100, within: day };
const mailsToRecipient: RateLimit = { name: 'invitation-mail-recipient', allowed: 5, within: day };

export interface InviteProblem {
  problem: string;
  field?: keyof TypedInvitation;
  rateLimited?: RateLimited;
}

/** Only a hash of the link is stored, so this is the one time that it can be shown. */
export async function invite(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  kind: InvitationKind,
  typed: TypedInvitation,
): Promise<{ link: string; sentTo: string | null } | InviteProblem> {
  const { memorial } = grant;
  const sentTo = typed.email === null ? null : normalizeEmail(typed.email);
  const [label, note] = [cleanLine(typed.label), cleanText(typed.note)];
  const problems = {
    email: sentTo === null ? null : ((await whyCannotEmailInvitations(ctx)) ?? checkEmail(sentTo)?.message),
    label: labelProblem(label),
    note: noteProblem(note),
  };
  for (const field of ['email', 'label', 'note'] as const)
    if (problems[field]) return { problem: problems[field], field };
  const refusal = await limitInvitations(ctx, grant, sentTo);
  if (refusal) return refusal;

  return changeMemorial(ctx.db, grant, async (transaction) => {
    const id = randomUUID();
    const token = await issueToken(transaction, 'invitations', {
      ...{ id, memorial_id: memorial.id, kind, label },
      sent_to: sentTo,
      created_by: ctx.account?.id,
      created_at: timestamp(),
      expires_at: kind === 'co-owner' ? timestamp(coOwnerLinkDays * day) : null,
    });
    const link = invitationUrl(ctx, token);
    if (sentTo && !(await isInboxPaused(transaction, sentTo))) {
      // The same form may have just given the account its name.
      const sender = await transaction
        .selectFrom('users')
        .select('name')
        .where('id', '=', ctx.account?.id ?? '')
        .executeTakeFirst();
      await sendMail(
        transaction,
        await addressLanguage({ ...ctx, db: transaction }, sentTo, memorial.language),
        () =>
          invitationMail({
            to: sentTo,
            kind,
            link,
            memorial,
            note,
            from: sender?.name ?? '',
            isMaker: ctx.account?.id === memorial.ownerId,
          }),
        id,
      );
    }
    return { link, sentTo };
  });
}

export function invitationUrl({ baseUrl }: Platform, token: string): string {
  return baseUrl + href('/invite/:token', { token });
}

/** Why this account may not send invitations by email, or null if it may. Making a link is always allowed. */
export async function whyCannotEmailInvitations(ctx: RequestContext): Promise<string | null> {
  const { account } = ctx;
  if (account && (await confirmedEmailOf(ctx, account.id))) return null;
  return t`To have us email invitations, confirm your own address on your account page first.`;
}

/** Counts one invitation against the page's owner, so that more co-owners do not mean more mail. */
export async function limitInvitations(
  { db, clientIp }: RequestContext,
  { memorial: { ownerId } }: Grant<'edit'>,
  recipient: string | null,
): Promise<InviteProblem | null> {
  const rateLimited = recipient
    ? ((await recordAttempt(db, mailsFromAccount, ownerId)) ??
      (await recordAttempt(db, mailsFromIp, clientIp)) ??
      (await recordAttempt(db, mailsToRecipient, inboxOf(recipient))))
    : await recordAttempt(db, links, ownerId);
  if (!rateLimited) return null;
  const { wait } = rateLimited;
  return {
    problem: recipient
      ? t`That is as many invitations as we can send for now. You can make a link and send it yourself, or try again in ${wait}.`
      : t`That is as many invitations as we can send for now. Please try again in ${wait}.`,
    field: recipient ? 'email' : undefined,
    rateLimited,
  };
}
