import { t } from '@lingui/core/macro';
import { leavePractice } from '~/features/accounts/practices/leave-practice.server';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { PhotoForm } from '~/features/media/upload/with-photo-form.server';
import { textOf } from '~/lib/form';
import type { Platform } from '~/platform/platform.server';
import { onlyManagers, type Outcome } from '../../staff/as-manager.server';
import { makeStaffLink, revokeStaffLink } from '../../staff/staff-links.server';
import { removeStaffMember, setManager } from '../../staff/staff-members.server';
import { setEntryHidden, setWallOpen } from '../../wall/wall-settings.server';
import { closePractice } from '../closing/close-practice.server';
import { removeLogo, replaceLogo, saveDetails } from './change-details.server';

type Operation = (platform: Platform, staff: StaffGrant, form: FormData) => Promise<Outcome>;

const managersOperations = new Map<string, Operation>([
  ['details', saveDetails],
  ['remove-logo', removeLogo],
  ['invite', makeStaffLink],
  ['revoke', revokeStaffLink],
  ['remove', removeStaffMember],
  ['make-manager', setManager],
  ['end-manager', setManager],
  ['open-wall', setWallOpen],
  ['close-wall', setWallOpen],
  ['take-off-wall', setEntryHidden],
  ['put-on-wall', setEntryHidden],
  ['close', closePractice],
]);

export async function submitPracticeSettings(
  platform: Platform,
  staff: StaffGrant,
  sent: PhotoForm,
): Promise<Outcome> {
  const { form } = sent;
  // The tab may be older than its user's move to another practice.
  if (form.has('practice') && form.get('practice') !== staff.practice.id)
    return {
      message: t`Nothing was changed, because you now work at another practice. Please reload the page.`,
    };

  const intent = textOf(form, 'intent');
  if (intent === 'leave') {
    await platform.db.transaction().execute((transaction) => leavePractice(transaction, staff.account.id));
    return { done: { title: t`You have left the practice` } };
  }
  if (!staff.isManager) return onlyManagers();
  if (intent === 'logo') return replaceLogo(platform, staff, sent);
  const operation = managersOperations.get(intent);
  return (
    operation?.(platform, staff, form) ?? {
      message: t`We could not tell what this form was for. Please reload the page.`,
    }
  );
}
