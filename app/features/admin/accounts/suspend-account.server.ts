import { t } from '@lingui/core/macro';
import { deleteResetLinks } from '~/features/accounts/passwords/reset-links.server';
import { ensureManager } from '~/features/accounts/practices/ensure-manager.server';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import { lockWorkplace } from '~/features/accounts/practices/lock-practice.server';
import { isOperator, type OperatorGrant } from '~/features/accounts/require-operator.server';
import { endAllSessions } from '~/features/accounts/session/session.server';
import { sendSuspensionMail } from '~/features/accounts/suspension/suspension-mail.server';
import { timestamp } from '~/lib/dates/time';
import { nameAsModifier } from '~/lib/site';
import { sendMail } from '~/platform/mail/send-mail.server';
import { mailLanguage } from '~/platform/mail/word-mail.server';
import type { Platform } from '~/platform/platform.server';
import { writeAuditLog } from '../audit-log/write-audit-log.server';
import { alreadyDone, checkReason, type ActionOutcome } from '../console/action-outcome';

/** What the audit log shows in place of the email once the account has been deleted. */
const subject = 'an account that was since deleted';

/**
 * The account's memorials stay up: they hold other people's memories, and each can be taken down separately.
 */
export async function suspendAccount(
  platform: Platform,
  grant: OperatorGrant,
  accountId: string,
  typedReason: string,
): Promise<ActionOutcome> {
  const { db } = platform;
  const user = await db.selectFrom('users').selectAll().where('id', '=', accountId).executeTakeFirst();
  if (!user) return { done: 'That account has been deleted' };
  if (await findPractice(db, accountId))
    return { refused: 'That is a practice. Suspend it under Practices.' };
  if (await isOperator(db, accountId))
    return { refused: 'An operator cannot be suspended. Run “pawlight operator remove” first.' };
  const checked = checkReason(typedReason);
  if ('refused' in checked) return checked;

  const outcome = await db.transaction().execute(async (transaction) => {
    const practiceId = await lockWorkplace(transaction, accountId);
    const inserted = await transaction
      .insertInto('suspensions')
      .values({ user_id: accountId, reason: checked.reason, created_at: timestamp() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('user_id')
      .executeTakeFirst();
    if (!inserted) return alreadyDone;
    if (practiceId) await ensureManager(transaction, practiceId);
    await endAllSessions(transaction, accountId);
    await deleteResetLinks(transaction, accountId);
    await transaction.deleteFrom('email_links').where('user_id', '=', accountId).execute();
    if (!user.is_guest) await sendSuspensionMail({ ...platform, db: transaction }, user);
    await writeAuditLog(transaction, grant, 'suspend', { subject, accountId, reason: checked.reason });
    return { done: 'Account suspended' };
  });
  // End the sessions again, in case a sign-in finished before the suspension was committed.
  await endAllSessions(db, accountId);
  return outcome;
}

export function unsuspendAccount(
  { db, config, baseUrl }: Platform,
  grant: OperatorGrant,
  accountId: string,
): Promise<ActionOutcome> {
  return db.transaction().execute(async (transaction) => {
    const practiceId = await lockWorkplace(transaction, accountId);
    const lifted = await transaction
      .deleteFrom('suspensions')
      .where('user_id', '=', accountId)
      .returning('user_id')
      .executeTakeFirst();
    if (!lifted) return alreadyDone;
    if (practiceId) await ensureManager(transaction, practiceId);
    const user = await transaction
      .selectFrom('users')
      .selectAll()
      .where('id', '=', accountId)
      .executeTakeFirstOrThrow();
    if (!user.is_guest) {
      await sendMail(transaction, mailLanguage(config, user.language), () => ({
        to: user.email,
        subject: t`Your ${{ siteName: nameAsModifier(config.SITE_NAME) }} account is open again`,
        body: [t`Your account is no longer suspended.`, { button: t`Sign in`, url: `${baseUrl}/login` }],
      }));
    }
    await writeAuditLog(transaction, grant, 'unsuspend', { subject, accountId });
    return { done: 'Account unsuspended' };
  });
}
