import { t } from '@lingui/core/macro';
import { lockPractice, type PracticeRow } from '~/features/accounts/practices/lock-practice.server';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { Notice } from '~/lib/notice';
import type { Database } from '~/platform/database/database.server';
import type { PracticeFormError } from '../setup/practice-form-error';

export type Outcome = { done: Notice } | PracticeFormError;

export function onlyManagers(): PracticeFormError {
  return {
    message: t`Nothing was changed, because only a manager can do that.`,
    forbidden: true,
  };
}

export function whileSuspended(): PracticeFormError {
  return {
    message: t`Nothing was changed, because that cannot be done while the practice is suspended.`,
    forbidden: true,
  };
}

/** Runs with the practice locked, and only if the viewer is still its manager. Two managers cannot remove each other. */
export function asManager(
  db: Database,
  { practice, account }: StaffGrant,
  work: (transaction: Database, locked: PracticeRow) => Promise<Outcome>,
): Promise<Outcome> {
  return db.transaction().execute(async (transaction) => {
    const locked = await lockPractice(transaction, practice.id);
    const manager = await transaction
      .selectFrom('practice_staff')
      .select('user_id')
      .where((eb) => eb.and({ practice_id: practice.id, user_id: account.id, is_manager: 1 }))
      .executeTakeFirst();
    return locked && manager ? work(transaction, locked) : onlyManagers();
  });
}
