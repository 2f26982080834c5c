import { t } from '@lingui/core/macro';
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
    <SettingsSection title={t`Email`}>
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <span key={email} dir="ltr" className="wrap-anywhere">
          {email}
        </span>
        {confirmed && (
          <span className="badge">
            {t({ message: 'Confirmed', comment: 'Badge beside an email address' })}
          </span>
        )}
        {needsConfirming && (
          <span className="badge">
            {t({ message: 'Not confirmed yet', comment: 'Badge beside an email address' })}
          </span>
        )}
      </p>
      {linkRefused && (needsConfirming || pendingEmail) && (
        <Alert
          title={t`Our link was not delivered`}
        >{t`We could not get it through to ${{ email: pendingEmail ?? email }}. If it is mistyped, you can change it below.`}</Alert>
      )}
      {needsConfirming && (
        <AccountForm
          intent="confirm-email"
          formError={errorForIntent('confirm-email', formError)}
          submitLabel={t`Send a confirmation link`}
          busyLabel={t`Sending...`}
          buttonClass={buttonClass}
        >
          <p className="text-soft">
            {t`Once you confirm it, you can email invitations and be listed in the gallery.`}
          </p>
        </AccountForm>
      )}
      {pendingEmail && (
        <div className="rounded-2xl bg-tint p-4">
          <AccountForm
            intent="keep-email"
            formError={errorForIntent('keep-email', formError)}
            submitLabel={t`Cancel the change`}
            busyLabel={t`Canceling...`}
            buttonClass={buttonClass}
          >
            <p key={pendingEmail} className="wrap-anywhere">
              {t`Your email will change to ${{ email: pendingEmail }} once you confirm that address.`}
            </p>
          </AccountForm>
        </div>
      )}
      <Collapsible key={pendingEmail} label={t`Change email`} open={Boolean(sectionError)}>
        <AccountForm
          intent="change-email"
          formError={sectionError}
          submitLabel={t`Send link to new email`}
          busyLabel={t`Sending...`}
          buttonClass="button justify-self-start"
        >
          <KeptEmailField
            keptAs="new-email"
            label={t`New email`}
            autoComplete="email"
            required
            sent={sectionError?.typed?.email}
            hint={t`The change takes effect when you confirm the new address.`}
            error={fieldErrorMessage('email', sectionError)}
          />
          <CurrentPasswordField formError={sectionError} />
        </AccountForm>
      </Collapsible>
    </SettingsSection>
  );
}
