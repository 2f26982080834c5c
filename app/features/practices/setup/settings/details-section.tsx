import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Practice } from '~/features/accounts/practices/practice';
import { SettingsSection } from '~/features/accounts/settings/settings-section';
import { KeptNote } from '~/ui/kept-note';
import { useKeptFields } from '~/ui/use-kept-fields';
import { HiddenFields } from '../../intent-form';
import { DetailsFields } from '../details-fields';
import type { PracticeDetails } from '../practice-details';
import { PracticeForm } from '../practice-form';
import { keptSettingsName, type SettingsProblem } from './practice-settings';

export function DetailsSection({
  practice: { id, name, contact, wording, isVerified },
  problem,
}: {
  practice: Practice;
  problem: SettingsProblem | undefined;
}): ReactNode {
  const kept = useKeptFields<PracticeDetails>(
    keptSettingsName(id, 'details'),
    { name, contact, wording },
    { sent: problem?.typed },
  );
  return (
    <SettingsSection title={t`Details`}>
      <PracticeForm intent="details" problem={problem} submitLabel={t`Save details`} busyLabel={t`Saving...`}>
        <HiddenFields
          fields={{ practice: id, shownName: name, shownContact: contact, shownWording: wording }}
        />
        {kept.restored && (
          <KeptNote
            onDiscard={() => {
              kept.reset();
            }}
          />
        )}
        <DetailsFields kept={kept} errors={problem?.errors} />
        {isVerified && (
          <p className="text-sm text-soft">{t`A new name is not shown as checked until it is approved again.`}</p>
        )}
      </PracticeForm>
    </SettingsSection>
  );
}
