import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { afterLeaving } from '~/features/accounts/practices/after-leaving';
import { Collapsible, SettingsSection } from '~/features/accounts/settings/settings-section';
import { Checkbox } from '~/ui/checkbox';
import { FieldError } from '~/ui/field';
import { HiddenFields } from '../../intent-form';
import { PracticeForm } from '../practice-form';
import { problemOf, type PracticeSettings, type SettingsProblem } from '../settings/practice-settings';

interface Props {
  settings: PracticeSettings;
  problem: SettingsProblem | undefined;
}

const dangerButton = 'button-outline justify-self-start border-danger text-danger';

export function LeavingSection({ settings, problem }: Props): ReactNode {
  const { practice, staff, viewerId, isManager } = settings;
  const canClose = isManager && practice.status !== 'suspended';
  const leaving = problemOf(problem, 'leave');
  return (
    <SettingsSection
      title={
        canClose
          ? t`Leaving or closing`
          : t({ message: 'Leaving', comment: 'Heading: leaving the staff of a practice' })
      }
    >
      <Collapsible label={t`Leave this practice`} open={Boolean(leaving)}>
        <PracticeForm
          intent="leave"
          problem={leaving}
          submitLabel={t`Leave the practice`}
          busyLabel={t`Leaving...`}
          buttonClass={dangerButton}
        >
          <HiddenFields fields={{ practice: practice.id }} />
          <p>{afterLeaving(staff.filter(({ id }) => id !== viewerId))}</p>
          <p className="text-soft">{t`Your account and your own memorials stay as they are.`}</p>
        </PracticeForm>
      </Collapsible>
      {canClose && <CloseForm settings={settings} problem={problemOf(problem, 'close')} />}
    </SettingsSection>
  );
}

function CloseForm({ settings: { practice, waitingPages }, problem }: Props): ReactNode {
  const unchecked = problem?.errors?.understood;
  return (
    <Collapsible label={t`Close this practice`} open={Boolean(problem)}>
      <PracticeForm
        intent="close"
        problem={problem}
        submitLabel={t({ message: 'Close forever', comment: 'Shuts down a practice’s account' })}
        busyLabel={t({ message: 'Closing...', comment: 'While a practice’s account is shut down' })}
        buttonClass={dangerButton}
      >
        <HiddenFields fields={{ practice: practice.id }} />
        <ul className="list-disc space-y-1 ps-6">
          <li>
            {waitingPages > 0
              ? plural(
                  { count: waitingPages },
                  {
                    one: '# page is waiting for a family. Waiting pages are erased and their cards stop working, even cards that you have given out.',
                    other:
                      '# pages are waiting for a family. Waiting pages are erased and their cards stop working, even cards that you have given out.',
                  },
                )
              : t`No page is waiting for a family, so none is erased.`}
          </li>
          <li>{t`Pages that families have accepted stay theirs. They no longer name your practice.`}</li>
          <li>{t`Your details, logo, wall and the desk’s list are erased. Everyone keeps their own account.`}</li>
        </ul>
        <div>
          <Checkbox
            name="understood"
            label={t`I understand that this cannot be undone`}
            aria-invalid={Boolean(unchecked)}
          />
          {unchecked && <FieldError>{unchecked}</FieldError>}
        </div>
      </PracticeForm>
    </Collapsible>
  );
}
