import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { StaffMember } from '~/features/accounts/practices/practice';
import { SettingsSection } from '~/features/accounts/settings/settings-section';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { IntentForm } from '../intent-form';
import type { PracticeSettings, SettingsProblem } from '../setup/settings/practice-settings';

export function StaffSection({
  settings: { staff, viewerId, isManager },
  problem,
}: {
  settings: PracticeSettings;
  problem: SettingsProblem | undefined;
}): ReactNode {
  return (
    <SettingsSection title={t`Staff`}>
      <p className="text-soft">{t`Everyone here works the desk. Managers also change the details and the staff.`}</p>
      <ul className="-mb-3 divide-y divide-line border-t border-line">
        {staff.map((member) => (
          <li key={member.id} className="flex flex-wrap items-center justify-between gap-x-4 py-3">
            <div className="min-w-0">
              <p className="written">
                <bdi className="me-2 font-semibold">{member.name || member.email}</bdi>
                {member.id === viewerId && <span className="badge me-2">{t`You`}</span>}
                {member.isManager && <span className="badge">{t`Manager`}</span>}
              </p>
              {member.name && (
                <p className="written text-sm text-soft">
                  <bdi>{member.email}</bdi>
                </p>
              )}
            </div>
            {isManager && member.id !== viewerId && <MemberButtons member={member} />}
          </li>
        ))}
      </ul>
      {problem?.message && <Alert scrollFor={problem}>{problem.message}</Alert>}
    </SettingsSection>
  );
}

function MemberButtons({ member: { id, email, isManager } }: { member: StaffMember }): ReactNode {
  const role = isManager
    ? {
        value: 'end-manager',
        children: t`Remove as manager`,
        question: t`Remove ${email} as manager?`,
        detail: t`They will still work the desk. Any links that they made for colleagues stop working.`,
        confirmLabel: t`Yes, change`,
      }
    : {
        value: 'make-manager',
        children: t`Make manager`,
        question: t`Make ${email} a manager?`,
        detail: t`They will be able to change the details, remove anyone, including you, and close the practice.`,
        confirmLabel: t`Yes, make manager`,
      };
  return (
    <IntentForm fields={{ person: id }} className="-mx-3 flex text-sm">
      <ConfirmButton name="intent" className="button-quiet" {...role} />
      <ConfirmButton
        name="intent"
        value="remove"
        className="button-quiet"
        question={t`Remove ${email}?`}
        detail={t`They lose the desk right away, and any links that they made for colleagues stop working. The pages that they prepared stay.`}
        confirmLabel={t`Yes, remove`}
      >{t`Remove`}</ConfirmButton>
    </IntentForm>
  );
}
