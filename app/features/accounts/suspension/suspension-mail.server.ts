import { day } from '~/lib/dates/time';
import { nameAsModifier } from '~/lib/site';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { explainSuspension } from './suspension.server';

const explanations: RateLimit = { name: 'suspension-mail', allowed: 5, within: day };

/** Emails a suspended account the reason for its suspension. Returns false when it is not suspended. */
export async function sendSuspensionMail(
  platform: Platform,
  { id, email }: { id: string; email: string },
): Promise<boolean> {
  const explanation = await explainSuspension(platform, id);
  if (!explanation) return false;
  if (!(await recordAttempt(platform.db, explanations, id))) {
    await sendMail(platform.db, {
      to: email,
      subject: `Your ${nameAsModifier(platform.config.SITE_NAME)} account has been suspended`,
      body: [explanation],
    });
  }
  return true;
}
