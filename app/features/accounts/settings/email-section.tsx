import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { KeptEmailField } from '~/ui/kept-email-field';
import { AccountForm } from '../forms/account-form';
import { fieldErrorMessage } from '../forms/form-error';
import { CurrentPasswordField } from './current-password-field';
import { errorForIntent, type SettingsFormError, type SignInDetails } from './settings';
import { Collapsible, SettingsSection } from './settings-section';

const buttonClass = 'button-outline justify-self-start';

export function EmailSection({
  signIn,
  formError,
}: {
  signIn: SignInDetails;
  formError: SettingsFormError | undefined;
}): ReactNode {
  const { email, confirmed, needsConfirming, pendingEmail, linkRefused } = signIn;
  const sectionError = errorForIntent('change-email', formError);
  return (
    <SettingsSection title="Email">
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <span key={email} dir="ltr" className="wrap-anywhere">
          {email}
        </span>
        {confirmed && <span className="badge">Confirmed</span>}
        {needsConfirming && <span className="badge">Not confirmed yet</span>}
      </p>
      {linkRefused && (needsConfirming || pendingEmail) && (
        <Alert title="Our link was not delivered">{`We could not get it through to ${pendingEmail ?? email}. If it is mistyped, you can change it below.`}</Alert>
      )}
      {needsConfirming && (
        <AccountForm
          intent="confirm-email"
          formError={errorForIntent('confirm-email', formError)}
          submitLabel="Send a confirmation link"
          busyLabel="Sending..."
          buttonClass={buttonClass}
        >
          <p className="text-soft">
            Once you confirm it, you can email invitations and be listed in the gallery.
          </p>
        </AccountForm>
      )}
      {pendingEmail && (
        <div className="rounded-2xl bg-tint p-4">
          <AccountForm
            intent="keep-email"
            formError={errorForIntent('keep-email', formError)}
            submitLabel="Cancel the change"
            busyLabel="Canceling..."
            buttonClass={buttonClass}
          >
            <p key={pendingEmail} className="wrap-anywhere">
              {`Your email will change to ${pendingEmail} once you confirm that address.`}
            </p>
          </AccountForm>
        </div>
      )}
      <Collapsible key={pendingEmail} label="Change email" open={Boolean(sectionError)}>
        <AccountForm
          intent="change-email"
          formError={sectionError}
          submitLabel="Send link to new email"
          busyLabel="Sending..."
          buttonClass="button justify-self-start"
        >
          <KeptEmailField
            keptAs="new-email"
            label="New email"
            autoComplete="email"
            required
            sent={sectionError?.typed?.email}
            hint="The change takes effect when you confirm the new address."
            error={fieldErrorMessage('email', sectionError)}
          />
          <CurrentPasswordField formError={sectionError} />
        </AccountForm>
      </Collapsible>
    </SettingsSection>
  );
}
