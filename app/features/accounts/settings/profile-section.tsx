import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { TextField } from '~/ui/field';
import { KeptNote } from '~/ui/kept-note';
import { useKeptFields } from '~/ui/use-kept-fields';
import { AccountForm } from '../forms/account-form';
import { fieldErrorMessage } from '../forms/form-error';
import {
  maxContactLength,
  maxNameLength,
  errorForIntent,
  keptProfileName,
  type Settings,
  type SettingsFormError,
} from './settings';
import { SettingsSection } from './settings-section';

export function ProfileSection({
  settings,
  formError,
}: {
  settings: Settings;
  formError: SettingsFormError | undefined;
}): ReactNode {
  const sectionError = errorForIntent('profile', formError);
  const { name, contact } = settings;
  const { fields, change, restored, reset, attach } = useKeptFields(
    keptProfileName(settings.accountId),
    { name, contact },
    { sent: sectionError?.typed && { name: sectionError.typed.name, contact: sectionError.typed.contact } },
  );
  return (
    <SettingsSection title={t`About you`}>
      <AccountForm
        intent="profile"
        formError={sectionError}
        submitLabel={t`Save details`}
        busyLabel={t`Saving...`}
        buttonClass="button justify-self-start"
      >
        <input type="hidden" name="account" value={settings.accountId} />
        {restored && (
          <KeptNote
            onDiscard={() => {
              reset();
            }}
          />
        )}
        <TextField
          ref={attach}
          label={t`Display name`}
          name="name"
          autoComplete="name"
          value={fields.name}
          onChange={({ target }) => {
            change({ name: target.value });
          }}
          hint={plural(maxNameLength, { other: 'Your pages show only your first name. Up to # characters.' })}
          error={fieldErrorMessage('name', sectionError)}
        />
        <TextField
          label={t`Contact details (optional)`}
          name="contact"
          autoComplete="off"
          value={fields.contact}
          onChange={({ target }) => {
            change({ contact: target.value });
          }}
          hint={plural(maxContactLength, {
            other: 'Shown to every visitor, on all your pages. Up to # characters.',
          })}
          error={fieldErrorMessage('contact', sectionError)}
        />
      </AccountForm>
    </SettingsSection>
  );
}
