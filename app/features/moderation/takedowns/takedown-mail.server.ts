import { t } from '@lingui/core/macro';
import { accountLanguage } from '~/features/accounts/email/account-language.server';
import { confirmedEmailOf } from '~/features/accounts/email/confirmed-email.server';
import { howToAppeal } from '~/features/accounts/suspension/suspension.server';
import { isTheme } from '~/features/memorials/themes';
import { inQuotationMarks } from '~/platform/mail/in-quotation-marks';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { nounFor, type ModerationTarget } from './moderation-target';
import { putBackWording, takenDownWording } from './takedown-wording';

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
    const wording = reason === null ? putBackWording : takenDownWording;
    const { subject, news } = wording(noun, owner.phase, owner.petName);
    const details =
      reason === null
        ? []
        : [
            inQuotationMarks(reason),
            `${t`Nothing is lost. You can download a complete copy from your dashboard.`} ${howToAppeal(platform)}`,
          ];
    return {
      to,
      theme: isTheme(owner.theme) ? owner.theme : undefined,
      hasCandle: owner.phase === 'memorial',
      subject,
      body: [news, ...details, { button: t`Open your dashboard`, url: `${baseUrl}/dashboard` }],
    };
  });
}
