import type { ReactNode } from 'react';
import { AccountForm } from '../account-form';
import { NewPasswordFields } from '../new-password-fields';
import { CurrentPasswordField } from './current-password-field';
import { refusalOf, type SettingsRefusal, type SignIn } from './settings';
import { Folded, SettingsSection } from './settings-section';

export function PasswordSection({
  signIn,
  refusal,
}: {
  signIn: SignIn;
  refusal: SettingsRefusal | undefined;
}): ReactNode {
  const sectionError = refusalOf('change-password', refusal);
  return (
    <SettingsSection title="Password and devices">
      <Folded key={signIn.passwordSetAt} label="Change password" open={Boolean(sectionError)}>
        <AccountForm
          intent="change-password"
          refusal={sectionError}
          submitLabel="Save new password"
          busyLabel="Saving..."
          buttonClass="button justify-self-start"
        >
          <p className="text-soft">Your other devices will be signed out.</p>
          {/* Tells a password manager which entry to change. */}
          <input hidden readOnly autoComplete="username" value={signIn.email} />
          <CurrentPasswordField refusal={sectionError} />
          <NewPasswordFields label="New password" refusal={sectionError} />
        </AccountForm>
      </Folded>
      <div className="border-t border-line pt-4">
        <AccountForm
          intent="sign-out-everywhere"
          refusal={refusalOf('sign-out-everywhere', refusal)}
          submitLabel="Sign out everywhere"
          busyLabel="Signing out..."
          buttonClass="button-outline justify-self-start"
        >
          <p className="text-soft">
            If you lost a phone or used a shared computer, you can sign out of every device, including this
            one.
          </p>
        </AccountForm>
      </div>
    </SettingsSection>
  );
}
