import type { ReactNode } from 'react';
import { TextField } from '~/ui/field';
import { AccountForm } from '../forms/account-form';
import { fieldErrorMessage } from '../forms/form-error';
import {
  maxContactLength,
  maxNameLength,
  errorForIntent,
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
  const { name, contact } = sectionError?.typed ?? settings;
  return (
    <SettingsSection title="About you">
      <AccountForm
        intent="profile"
        formError={sectionError}
        submitLabel="Save details"
        busyLabel="Saving..."
        buttonClass="button justify-self-start"
      >
        <TextField
          label="Display name"
          name="name"
          autoComplete="name"
          dir="auto"
          defaultValue={name}
          hint={`Your memorial pages show only your first name. Up to ${maxNameLength} characters.`}
          error={fieldErrorMessage('name', sectionError)}
        />
        <TextField
          label="Contact details (optional)"
          name="contact"
          autoComplete="off"
          dir="auto"
          defaultValue={contact}
          hint={`What you write here appears on all your memorial pages, for anyone who can visit them. Leave it empty to show nothing. Up to ${maxContactLength} characters.`}
          error={fieldErrorMessage('contact', sectionError)}
        />
      </AccountForm>
    </SettingsSection>
  );
}
