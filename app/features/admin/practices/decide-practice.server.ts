import { t } from '@lingui/core/macro';
import { accountLanguage } from '~/features/accounts/email/account-language.server';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import { listStaff } from '~/features/accounts/practices/list-staff.server';
import { lockPractice } from '~/features/accounts/practices/lock-practice.server';
import type { Practice } from '~/features/accounts/practices/practice';
import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import { explainPracticeSuspension } from '~/features/practices/setup/read-standing.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Mail } from '~/platform/mail/mail';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { writeAuditLog } from '../audit-log/write-audit-log.server';
import { alreadyDone, checkReason, type ActionOutcome } from '../console/action-outcome';
import { approvalMark } from './approval-mark.server';

/** `subject` is the practice's id and its `approvalMark`, joined by a colon. */
export function approvePractice(
  platform: Platform,
  grant: OperatorGrant,
  subject: string,
): Promise<ActionOutcome> {
  const [id = '', mark] = subject.split(':');
  return decide(platform, id, async (db, practice) => {
    if (mark !== approvalMark(practice))
      return { done: 'Not approved, because its name or logo has changed. Please look again.' };
    if (practice.isVerified) return alreadyDone;
    await db
      .updateTable('practices')
      .set({ verified_at: timestamp(), awaits_approval: 0 })
      .where('id', '=', id)
      .execute();
    if (practice.status === 'awaiting-approval')
      await mailManagers({ ...platform, db }, id, () => ({
        subject: t`Your practice has been approved`,
        body: [
          t`Your practice has been approved, and can now prepare pages for families.`,
          deskButton(platform),
        ],
      }));
    await writeAuditLog(db, grant, 'approve-practice', { subject: practice.name });
    return { done: 'Practice approved' };
  });
}

export function withdrawApproval(
  platform: Platform,
  grant: OperatorGrant,
  id: string,
): Promise<ActionOutcome> {
  return decide(platform, id, async (db, practice) => {
    if (!practice.isVerified) return alreadyDone;
    await db
      .updateTable('practices')
      .set({ verified_at: null, awaits_approval: platform.config.PRACTICE_APPROVAL === 'required' ? 1 : 0 })
      .where('id', '=', id)
      .execute();
    await writeAuditLog(db, grant, 'withdraw-approval', { subject: practice.name });
    return { done: 'Approval withdrawn' };
  });
}

export async function suspendPractice(
  platform: Platform,
  grant: OperatorGrant,
  id: string,
  typedReason: string,
): Promise<ActionOutcome> {
  const checked = checkReason(typedReason);
  if ('refused' in checked) return checked;
  const { reason } = checked;
  return decide(platform, id, async (db, practice) => {
    if (practice.status === 'suspended') return alreadyDone;
    await db
      .updateTable('practices')
      .set({ suspended_at: timestamp(), suspension_reason: reason })
      .where('id', '=', id)
      .execute();
    await db
      .insertInto('practice_suspended_staff')
      .columns(['user_id', 'practice_id'])
      .expression(
        db.selectFrom('practice_staff').select(['user_id', 'practice_id']).where('practice_id', '=', id),
      )
      .execute();
    await mailManagers({ ...platform, db }, id, () => ({
      subject: t`Your practice has been suspended`,
      body: [explainPracticeSuspension(platform, reason)],
    }));
    await writeAuditLog(db, grant, 'suspend-practice', { subject: practice.name, reason });
    return { done: 'Practice suspended' };
  });
}

export function unsuspendPractice(
  platform: Platform,
  grant: OperatorGrant,
  id: string,
): Promise<ActionOutcome> {
  return decide(platform, id, async (db, practice) => {
    if (practice.status !== 'suspended') return alreadyDone;
    await db
      .updateTable('practices')
      .set({ suspended_at: null, suspension_reason: '' })
      .where('id', '=', id)
      .execute();
    await db.deleteFrom('practice_suspended_staff').where('practice_id', '=', id).execute();
    await mailManagers({ ...platform, db }, id, () => ({
      subject: t`Your practice is no longer suspended`,
      body: [t`The people who run this site have lifted your practice’s suspension.`, deskButton(platform)],
    }));
    await writeAuditLog(db, grant, 'unsuspend-practice', { subject: practice.name });
    return { done: 'Suspension lifted' };
  });
}

function decide(
  { db }: Platform,
  id: string,
  work: (transaction: Database, practice: Practice) => Promise<ActionOutcome>,
): Promise<ActionOutcome> {
  return db.transaction().execute(async (transaction) => {
    await lockPractice(transaction, id);
    const practice = await findPractice(transaction, id);
    return practice ? work(transaction, practice) : { done: 'That practice has closed' };
  });
}

/** It never has the practice's name, which anyone can type, since a manager's address may be unconfirmed. */
async function mailManagers(
  platform: Platform,
  practiceId: string,
  compose: () => Pick<Mail, 'subject' | 'body'>,
): Promise<void> {
  const { db } = platform;
  for (const { id, email, isManager } of await listStaff(db, practiceId))
    if (isManager)
      await sendMail(db, await accountLanguage(platform, id), () => ({ to: email, ...compose() }));
}

function deskButton({ baseUrl }: Platform): { button: string; url: string } {
  return { button: t`Open the desk`, url: `${baseUrl}/practice` };
}
