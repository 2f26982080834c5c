import { t } from '@lingui/core/macro';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { asManager, whileSuspended, type Outcome } from '../../staff/as-manager.server';
import { discardLogo } from '../logo/discard-logo.server';
import { erasePracticeJob } from './erase-practice.server';

/** Ends at once all that anyone can reach. A job erases the pages, since there can be thousands. */
export async function closePractice({ db }: Platform, staff: StaffGrant, form: FormData): Promise<Outcome> {
  if (!form.has('understood'))
    return { errors: { understood: t`Please check the box to say that you understand.` } };
  return asManager(db, staff, async (transaction, { id, suspended_at }) => {
    if (suspended_at) return whileSuspended();
    await transaction.deleteFrom('handovers').where('giver_id', '=', id).execute();
    await transaction.deleteFrom('practice_credits').where('practice_id', '=', id).execute();
    await transaction.deleteFrom('practice_invitations').where('practice_id', '=', id).execute();
    await transaction.deleteFrom('practice_staff').where('practice_id', '=', id).execute();
    await transaction.updateTable('practices').set({ has_wall: 0 }).where('id', '=', id).execute();
    await discardLogo(transaction, id);
    await enqueue(transaction, erasePracticeJob, id);
    return {
      done: { title: t`The practice is closed`, description: t`Thank you for caring for these families.` },
    };
  });
}
