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

const stateLabels = {
  published: 'The page for',
  draft: 'The draft for',
  deleted: 'The recently deleted page for',
};

export function DeleteAccountSection({ belongings, isGuest, formError }: Props): ReactNode {
  const { memorials, memoriesElsewhere, hasLetters, hasGoodDays, hasHandoverLinks, practice } = belongings;
  const sectionError = errorForIntent('delete', formError);
  const unchecked = fieldErrorMessage('understood', sectionError);
  return (
    <SettingsSection title={`Leaving ${useSite().name}`}>
      <Collapsible
        label={isGuest ? 'Delete everything I made' : 'Delete my account'}
        open={Boolean(sectionError)}
      >
        <AccountForm
          intent="delete"
          formError={sectionError}
          submitLabel="Delete forever"
          busyLabel="Deleting..."
          buttonClass="button-outline justify-self-start border-danger text-danger"
        >
          <div>
            <p>These are removed right away, and cannot be restored:</p>
            <ul className="my-2 list-disc ps-6 wrap-anywhere">
              {memorials.map(({ id, name, state }) => (
                <li key={id}>
                  {stateLabels[state]} <bdi className="font-semibold">{name || 'an unnamed pet'}</bdi>
                </li>
              ))}
              {memorials.length > 0 && (
                <li>All their photos and other files, and everything that visitors left</li>
              )}
              {memoriesElsewhere > 0 && <li>What you wrote on other people’s walls</li>}
              {hasHandoverLinks && (
                <li>
                  Your handover links and printed cards, which will stop working before a family has accepted
                </li>
              )}
              {hasLetters && <li>All your private letters, and their photos</li>}
              {hasGoodDays && <li>Your days in every good-days calendar, with their notes</li>}
              <li>
                {isGuest ? 'Your details and your recovery link' : 'Your details, email address and password'}
              </li>
            </ul>
            <p className="text-soft">
              Co-owners of your pages lose them too. A page that you only help with stays with its owner.
            </p>
          </div>
          {practice && (
            <Alert tone="note" title={`You will also leave ${practice.name}`}>
              <p>{practice.afterLeaving}</p>
              {practice.isManager && (
                <Link to="/practice/settings" className="link inline-flex min-h-11 items-center">
                  Download its records, or close it, first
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
              I understand that this cannot be undone
            </label>
            {unchecked && <FieldError>{unchecked}</FieldError>}
          </div>
        </AccountForm>
      </Collapsible>
    </SettingsSection>
  );
}
