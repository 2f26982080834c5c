import type { ReactNode } from 'react';
import { afterLeaving } from '~/features/accounts/practices/after-leaving';
import { Collapsible, SettingsSection } from '~/features/accounts/settings/settings-section';
import { plural } from '~/lib/text';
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
    <SettingsSection title={canClose ? 'Leaving or closing' : 'Leaving'}>
      <Collapsible label="Leave this practice" open={Boolean(leaving)}>
        <PracticeForm
          intent="leave"
          problem={leaving}
          submitLabel="Leave the practice"
          busyLabel="Leaving..."
          buttonClass={dangerButton}
        >
          <HiddenFields fields={{ practice: practice.id }} />
          <p>{afterLeaving(staff.filter(({ id }) => id !== viewerId))}</p>
          <p className="text-soft">Your account and your own memorials stay as they are.</p>
        </PracticeForm>
      </Collapsible>
      {canClose && <CloseForm settings={settings} problem={problemOf(problem, 'close')} />}
    </SettingsSection>
  );
}

function CloseForm({ settings: { practice, waitingPages }, problem }: Props): ReactNode {
  const unchecked = problem?.errors?.understood;
  return (
    <Collapsible label="Close this practice" open={Boolean(problem)}>
      <PracticeForm
        intent="close"
        problem={problem}
        submitLabel="Close forever"
        busyLabel="Closing..."
        buttonClass={dangerButton}
      >
        <HiddenFields fields={{ practice: practice.id }} />
        <ul className="list-disc space-y-1 ps-6">
          <li>
            {waitingPages > 0
              ? `${plural(waitingPages, 'page is', 'pages are')} waiting for a family. Waiting pages are erased and their cards stop working, even cards that you have given out.`
              : 'No page is waiting for a family, so none is erased.'}
          </li>
          <li>Pages that families have accepted stay theirs. They no longer name your practice.</li>
          <li>Your details, logo, wall and the desk’s list are erased. Everyone keeps their own account.</li>
        </ul>
        <div>
          <Checkbox
            name="understood"
            label="I understand that this cannot be undone"
            aria-invalid={Boolean(unchecked)}
          />
          {unchecked && <FieldError>{unchecked}</FieldError>}
        </div>
      </PracticeForm>
    </Collapsible>
  );
}
