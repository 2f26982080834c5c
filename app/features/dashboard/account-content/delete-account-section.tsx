import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { AccountForm } from '~/features/accounts/forms/account-form';
import { fieldErrorMessage } from '~/features/accounts/forms/form-error';
import { CurrentPasswordField } from '~/features/accounts/settings/current-password-field';
import { errorForIntent, type SettingsFormError } from '~/features/accounts/settings/settings';
import { Collapsible, SettingsSection } from '~/features/accounts/settings/settings-section';
import { Alert } from '~/ui/alert';
import { FieldError } from '~/ui/field';
import { useSite } from '~/ui/use-site';
import type { AccountContent } from './account-content';

interface Props {
  belongings: AccountContent;
  isGuest: boolean;
  formError: SettingsFormError | undefined;
}

function describePage({ name, state }: AccountContent['memorials'][number]): ReactNode {
  if (!name)
    return {
      published: t`The page for an unnamed pet`,
      draft: t`The draft for an unnamed pet`,
      deleted: t`The recently deleted page for an unnamed pet`,
    }[state];
  const petName = <bdi className="font-semibold">{name}</bdi>;
  return {
    published: <Trans>The page for {petName}</Trans>,
    draft: <Trans>The draft for {petName}</Trans>,
    deleted: <Trans>The recently deleted page for {petName}</Trans>,
  }[state];
}

export function DeleteAccountSection({ belongings, isGuest, formError }: Props): ReactNode {
  const { memorials, memoriesElsewhere, hasLetters, hasGoodDays, hasHandoverLinks, practice } = belongings;
  const sectionError = errorForIntent('delete', formError);
  const unchecked = fieldErrorMessage('understood', sectionError);
  return (
    <SettingsSection title={t`Leaving ${{ siteName: useSite().name }}`}>
      <Collapsible
        label={isGuest ? t`Delete everything I made` : t`Delete my account`}
        open={Boolean(sectionError)}
      >
        <AccountForm
          intent="delete"
          formError={sectionError}
          submitLabel={t`Delete forever`}
          busyLabel={t`Deleting...`}
          buttonClass="button-outline justify-self-start border-danger text-danger"
        >
          <div>
            <p>{t`These are removed right away, and cannot be restored:`}</p>
            <ul className="my-2 list-disc ps-6 wrap-anywhere">
              {memorials.map((memorial) => (
                <li key={memorial.id}>{describePage(memorial)}</li>
              ))}
              {memorials.length > 0 && (
                <li>{t`All their photos and other files, and everything that visitors left`}</li>
              )}
              {memoriesElsewhere > 0 && <li>{t`What you wrote on other people’s walls`}</li>}
              {hasHandoverLinks && (
                <li>
                  {t`Your handover links and printed cards, which will stop working before a family has accepted`}
                </li>
              )}
              {hasLetters && <li>{t`All your private letters, and their photos`}</li>}
              {hasGoodDays && <li>{t`Your days in every good-days calendar, with their notes`}</li>}
              <li>
                {isGuest
                  ? t`Your details and your recovery link`
                  : t`Your details, email address and password`}
              </li>
            </ul>
            <p className="text-soft">
              {t`Co-owners of your pages lose them too. A page that you only help with stays with its owner.`}
            </p>
          </div>
          {practice && (
            <Alert tone="note" title={t`You will also leave ${{ practiceName: practice.name }}`}>
              <p>{practice.afterLeaving}</p>
              {practice.isManager && (
                <Link to="/practice/settings" className="link inline-flex min-h-11 items-center">
                  {t`Download its records, or close it, first`}
                </Link>
              )}
            </Alert>
          )}
          {!isGuest && <CurrentPasswordField formError={sectionError} />}
          <div>
            <label className="flex min-h-11 items-center gap-3">
              <input
                type="checkbox"
                name="understood"
                aria-invalid={Boolean(unchecked)}
                className="size-6 shrink-0 accent-accent"
              />
              {t`I understand that this cannot be undone`}
            </label>
            {unchecked && <FieldError>{unchecked}</FieldError>}
          </div>
        </AccountForm>
      </Collapsible>
    </SettingsSection>
  );
}
