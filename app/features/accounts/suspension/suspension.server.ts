import { t } from '@lingui/core/macro';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';

export async function suspensionReason(db: Database, accountId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('suspensions')
    .select('reason')
    .where('user_id', '=', accountId)
    .executeTakeFirst();
  return row?.reason;
}

/**
 * Null unless the account is suspended. Show it only to someone who has proved that the account is theirs.
 */
export async function explainSuspension(platform: Platform, accountId: string): Promise<string | null> {
  const reason = await suspensionReason(platform.db, accountId);
  if (reason === undefined) return null;
  const explanation = t`We are sorry. The people who run this site have suspended this account, and gave this reason: “${reason}” Nothing has been deleted.`;
  return `${explanation} ${howToAppeal(platform)}`;
}

export function howToAppeal({ config }: Platform): string {
  const email = config.CONTACT_EMAIL;
  return email
    ? t`If this seems wrong, please write to ${email}.`
    : t({
        message: 'If this seems wrong, please get in touch with them.',
        comment: 'With the people who run this site',
      });
}
