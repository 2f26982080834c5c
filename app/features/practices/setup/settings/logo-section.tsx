import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Practice } from '~/features/accounts/practices/practice';
import { PracticeLogo } from '~/features/accounts/practices/practice-logo';
import { SettingsSection } from '~/features/accounts/settings/settings-section';
import { ConfirmButton } from '~/ui/confirm-button';
import { HiddenFields, IntentForm } from '../../intent-form';
import { LogoField } from '../logo/logo-field';
import { PracticeForm } from '../practice-form';
import type { SettingsProblem } from './practice-settings';

export function LogoSection({
  practice: { id, logo, isVerified },
  problem,
}: {
  practice: Practice;
  problem: SettingsProblem | undefined;
}): ReactNode {
  return (
    <SettingsSection title={t`Logo`}>
      {logo && (
        <IntentForm fields={{ practice: id }} className="flex items-center justify-between gap-3">
          <PracticeLogo logo={logo} />
          <ConfirmButton
            name="intent"
            value="remove-logo"
            className="button-quiet"
            question={t`Remove the logo?`}
            detail={t`Families will see your name alone. Printed cards keep working.`}
            confirmLabel={t`Yes, remove`}
          >{t`Remove logo`}</ConfirmButton>
        </IntentForm>
      )}
      <PracticeForm
        key={logo?.url}
        intent="logo"
        problem={problem}
        submitLabel={t`Save logo`}
        busyLabel={t`Saving...`}
        buttonClass="button-outline justify-self-start"
        hasFile
      >
        <HiddenFields fields={{ practice: id }} />
        <LogoField label={logo ? t`Replace it with` : t`Choose a picture`} error={problem?.errors?.logo} />
        {isVerified && (
          <p className="text-sm text-soft">{t`After any change of logo, your name is not shown as checked until it is approved again.`}</p>
        )}
      </PracticeForm>
    </SettingsSection>
  );
}
