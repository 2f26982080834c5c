import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { AccountForm } from '../forms/account-form';
import { NewPasswordFields } from '../forms/new-password-fields';
import { CurrentPasswordField } from './current-password-field';
import { errorForIntent, type SettingsFormError, type SignInDetails } from './settings';
import { Collapsible, SettingsSection } from './settings-section';

export function PasswordSection({
  signIn,
  formError,
}: {
  signIn: SignInDetails;
  formError: SettingsFormError | undefined;
}): ReactNode {
  const sectionError = errorForIntent('change-password', formError);
  return (
    <SettingsSection title={t`Password and devices`}>
      <Collapsible key={signIn.passwordSetAt} label={t`Change password`} open={Boolean(sectionError)}>
        <AccountForm
          intent="change-password"
          formError={sectionError}
          submitLabel={t`Save new password`}
          busyLabel={t`Saving...`}
          buttonClass="button justify-self-start"
        >
          <p className="text-soft">{t`Your other devices will be signed out.`}</p>
          {/* Tells a password manager which entry to change. */}
          <input hidden readOnly autoComplete="username" value={signIn.email} />
          <CurrentPasswordField formError={sectionError} />
          <NewPasswordFields label={t`New password`} formError={sectionError} />
        </AccountForm>
      </Collapsible>
      <div className="border-t border-line pt-4">
        <AccountForm
          intent="sign-out-everywhere"
          formError={errorForIntent('sign-out-everywhere', formError)}
          submitLabel={t`Sign out everywhere`}
          busyLabel={t`Signing out...`}
          buttonClass="button-outline justify-self-start"
        >
          <p className="text-soft">
            {t`If you lost a phone or used a shared computer, you can sign out of every device, including this one.`}
          </p>
        </AccountForm>
      </div>
    </SettingsSection>
  );
}
