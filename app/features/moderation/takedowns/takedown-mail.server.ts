import { accountLanguage } from '~/features/accounts/email/account-language.server';
import { confirmedEmailOf } from '~/features/accounts/email/confirmed-email.server';
import { howToAppeal } from '~/features/accounts/suspension/suspension.server';
import { isTheme } from '~/features/memorials/themes';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { nounFor, targetNames, type ModerationTarget } from './moderation-target';

/** Emails the owner about a takedown, or about its lifting when `reason` is null. The dashboard shows it too. */
export async function sendTakedownMail(
  platform: Platform,
  target: ModerationTarget,
  reason: string | null,
): Promise<void> {
  const { db, baseUrl } = platform;
  const owner = await db
    .selectFrom('memorials')
    .select(['owner_id', 'theme', 'phase', 'name as petName'])
    .where('memorials.id', '=', target.memorialId)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  const to = owner && (await confirmedEmailOf(platform, owner.owner_id));
  if (!to) return;

  const media = await db.selectFrom('media').select('kind').where('id', '=', target.id).executeTakeFirst();
  const noun = nounFor(target.kind, media?.kind);
  await sendMail(db, await accountLanguage(platform, owner.owner_id), () => {
    const what = targetNames[owner.phase][noun](owner.petName);
    const news =
      reason === null
        ? [`${what} has been put back as it was. We are sorry for the trouble.`]
        : [
            `We are sorry to bring this news. ${what} has been taken down by the people who run this site. They gave this reason:`,
            `“${reason}”`,
            `Nothing is lost. You can download a complete copy from your dashboard. ${howToAppeal(platform)}`,
          ];
    return {
      to,
      theme: isTheme(owner.theme) ? owner.theme : undefined,
      hasCandle: owner.phase === 'memorial',
      subject: `${what} ${reason === null ? 'is back' : 'was taken down'}`,
      body: [...news, { button: 'Open your dashboard', url: `${baseUrl}/dashboard` }],
    };
  });
}
