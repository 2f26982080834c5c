import { t } from '@lingui/core/macro';
import { day } from '~/lib/dates/time';
import { inLanguage } from '~/lib/language/in-language.server';
import { nameAsModifier } from '~/lib/site';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { accountLanguage } from '../email/account-language.server';
import { explainSuspension } from './suspension.server';

const explanations: RateLimit = { name: 'suspension-mail', allowed: 5, within: day };

/** Emails a suspended account the reason for its suspension. Returns false when it is not suspended. */
export async function sendSuspensionMail(
  platform: Platform,
  { id, email }: { id: string; email: string },
): Promise<boolean> {
  const language = await accountLanguage(platform, id);
  const explanation = await inLanguage(language, () => explainSuspension(platform, id));
  if (!explanation) return false;
  if (!(await recordAttempt(platform.db, explanations, id))) {
    await sendMail(platform.db, language, () => ({
      to: email,
      subject: t`Your ${{ siteName: nameAsModifier(platform.config.SITE_NAME) }} account has been suspended`,
      body: [explanation],
    }));
  }
  return true;
}
