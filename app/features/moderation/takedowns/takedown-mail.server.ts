import { howToAppeal } from '~/features/accounts/suspension/suspension.server';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { nounFor, type ModerationTarget } from './moderation-target';

/**
 * Emails the owner about a takedown, or about its lifting when `reason` is null. A guest has no email, and
 * sees takedowns on the dashboard.
 */
export async function sendTakedownMail(
  platform: Platform,
  target: ModerationTarget,
  reason: string | null,
): Promise<void> {
  const { db, config, baseUrl } = platform;
  const owner = await db
    .selectFrom('memorials')
    .innerJoin('users', 'users.id', 'memorials.owner_id')
    .select(['email', 'email_verified', 'is_guest', 'memorials.name as petName'])
    .where('memorials.id', '=', target.memorialId)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  // An unconfirmed email address may belong to someone else.
  if (!owner || owner.is_guest || (config.SMTP_URL && !owner.email_verified)) return;

  const media = await db.selectFrom('media').select('kind').where('id', '=', target.id).executeTakeFirst();
  const noun = nounFor(target.kind, media?.kind);
  const what = noun === 'memorial' ? `${owner.petName}’s memorial` : `A ${noun} on ${owner.petName}’s page`;
  const news =
    reason === null
      ? [`${what} has been put back as it was. We are sorry for the trouble.`]
      : [
          `We are sorry to bring this news. ${what} has been taken down by the people who run this site. They gave this reason:`,
          `“${reason}”`,
          `Nothing is lost. You can download a complete copy from your dashboard. ${howToAppeal(platform)}`,
        ];
  await sendMail(db, {
    to: owner.email,
    subject: `${what} ${reason === null ? 'is back' : 'was taken down'}`,
    text: ['Hello,', ...news, `${baseUrl}/dashboard`, config.SITE_NAME].join('\n\n'),
  });
}
