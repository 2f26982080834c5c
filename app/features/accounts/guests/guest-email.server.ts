import { t } from '@lingui/core/macro';
import { day, timestamp } from '~/lib/dates/time';
import { currentLanguage } from '~/lib/language/current-language';
import { nameAsModifier } from '~/lib/site';
import type { Database } from '~/platform/database/database.server';
import { issueToken } from '~/platform/database/link-tokens.server';
import type { Mail } from '~/platform/mail/mail';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { confirmedEmailOf } from '../email/confirmed-email.server';
import { issueEmailLink } from '../email/email-links.server';
import type { RequestContext } from '../session/request-context.server';
import { suspensionReason } from '../suspension/suspension.server';
import { recoveryTopic, recoveryUrl } from './recovery-links.server';

const requestedLinks: RateLimit = { name: 'requested-recovery-mail', allowed: 5, within: day };

// A guest's address is confirmed before it is sent anything with power, since it may be mistyped.

export async function askGuestToConfirm(ctx: RequestContext, guestId: string, to: string): Promise<void> {
  await ctx.db.transaction().execute(async (transaction) => {
    // A corrected address ends the link that went to the wrong one.
    await transaction
      .deleteFrom('email_links')
      .where('user_id', '=', guestId)
      .where('email', '<>', to)
      .execute();
    const url = ctx.baseUrl + (await issueEmailLink(transaction, guestId, to));
    const mail = (): Mail => ({
      to,
      subject: t`Confirm your email for ${{ siteName: ctx.config.SITE_NAME }}`,
      heading: t`Is this your address?`,
      body: [
        t`Once you confirm it, we will send your recovery link, and tell you when someone adds to it.`,
        { button: t`Confirm my address`, url },
        {
          smallPrint: t`The link works for three days. If you did not ask for this, there is nothing to do.`,
        },
      ],
    });
    await sendMail(transaction, currentLanguage(), mail, recoveryTopic(guestId));
  });
}

/** Keeps the address for news, and sends it a recovery link that lasts only as long as the address is kept. */
export async function keepGuestEmail(platform: Platform, guestId: string, email: string): Promise<void> {
  const { db } = platform;
  if ((await confirmedEmailOf(platform, guestId)) !== email) await forgetGuestEmail(db, guestId);
  await db
    .insertInto('guest_emails')
    .values({ user_id: guestId, email })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ email }))
    .execute();
  await mailNewRecoveryLink(platform, guestId, email);
}

/** Anyone can ask for this, so it ends no earlier link, and does not say whether it sent anything. */
export async function mailGuestsTheirWayBack(platform: Platform, email: string): Promise<void> {
  // The update locks the rows, so that forgetting the address at this moment ends the new link too.
  const guests = await platform.db
    .updateTable('guest_emails')
    .set({ email })
    .where('email', '=', email)
    .returning('user_id')
    .execute();
  for (const { user_id: guestId } of guests) {
    if (await suspensionReason(platform.db, guestId)) continue;
    if (!(await recordAttempt(platform.db, requestedLinks, guestId)))
      await mailNewRecoveryLink(platform, guestId, email);
  }
}

async function mailNewRecoveryLink(platform: Platform, guestId: string, email: string): Promise<void> {
  const token = await issueToken(platform.db, 'recovery_links', {
    user_id: guestId,
    saved: 1,
    mailed: 1,
    created_at: timestamp(),
  });
  await sendRecoveryMail(platform, guestId, email, recoveryUrl(platform, token));
}

export async function forgetGuestEmail(db: Database, guestId: string): Promise<void> {
  await db.deleteFrom('guest_emails').where('user_id', '=', guestId).execute();
  await db.deleteFrom('email_links').where('user_id', '=', guestId).execute();
  await db
    .deleteFrom('recovery_links')
    .where((eb) => eb.and({ user_id: guestId, mailed: 1 }))
    .execute();
}

/** Contains no text written by the sender, so it cannot be used for spam. */
export function sendRecoveryMail(
  { db, config }: Platform,
  guestId: string,
  to: string,
  url: string,
): Promise<void> {
  const mail = (): Mail => ({
    to,
    subject: t`Your ${{ siteName: nameAsModifier(config.SITE_NAME) }} recovery link`,
    heading: t`Your recovery link`,
    body: [
      t`This link is your way back to the pages that you keep on ${{ siteName: config.SITE_NAME }} without an account.`,
      { button: t`Open my pages`, url },
      t`Please keep this email, and do not forward it. It is not the link to share: anyone who has it can change or delete your pages, and read anything private.`,
      {
        smallPrint: t`It works until you sign up, sign in or have us forget this address. If you did not ask for this, you can delete it.`,
      },
    ],
  });
  return sendMail(db, currentLanguage(), mail, recoveryTopic(guestId));
}
