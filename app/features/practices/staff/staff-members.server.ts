import { t } from '@lingui/core/macro';
import { endStaffLinksMadeBy, removeFromStaff } from '~/features/accounts/practices/leave-practice.server';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { textOf } from '~/lib/form';
import { cleanLine } from '~/lib/text';
import type { Platform } from '~/platform/platform.server';
import { asManager, type Outcome } from './as-manager.server';

function notYourself(): Outcome {
  return {
    message: t`Only another manager can do that. You can leave the practice below.`,
  };
}

export function removeStaffMember({ db }: Platform, staff: StaffGrant, form: FormData): Promise<Outcome> {
  const personId = cleanLine(textOf(form, 'person'));
  return asManager(db, staff, async (transaction, locked) => {
    if (personId === staff.account.id) return notYourself();
    await removeFromStaff(transaction, locked.id, personId);
    return { done: { title: t({ message: 'They are no longer on the staff', comment: 'One person' }) } };
  });
}

export function setManager({ db }: Platform, staff: StaffGrant, form: FormData): Promise<Outcome> {
  const personId = cleanLine(textOf(form, 'person'));
  const isManager = textOf(form, 'intent') === 'make-manager';
  return asManager(db, staff, async (transaction, locked) => {
    if (personId === staff.account.id) return notYourself();
    const changed = await transaction
      .updateTable('practice_staff')
      .set({ is_manager: isManager ? 1 : 0 })
      .where((eb) => eb.and({ practice_id: locked.id, user_id: personId }))
      .returning('user_id')
      .executeTakeFirst();
    if (!changed)
      return { done: { title: t({ message: 'They are no longer on the staff', comment: 'One person' }) } };
    if (!isManager) await endStaffLinksMadeBy(transaction, locked.id, personId);
    return {
      done: {
        title: isManager
          ? t({ message: 'They are now a manager', comment: 'One person' })
          : t({ message: 'They are no longer a manager', comment: 'One person' }),
      },
    };
  });
}
