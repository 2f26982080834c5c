import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { AccountPage } from '~/features/accounts/forms/account-page';
import { Alert } from '~/ui/alert';
import { useKeptFields } from '~/ui/use-kept-fields';
import { DetailsFields } from './details-fields';
import { LogoField } from './logo/logo-field';
import { defaultWording } from './practice-details';
import { PracticeForm } from './practice-form';
import type { PracticeFormError } from './practice-form-error';

export const keptSetUp = 'practice-set-up';

export function SetUpPage({
  needsApproval,
  problem,
}: {
  needsApproval: boolean;
  problem: PracticeFormError | undefined;
}): ReactNode {
  const blank = { name: '', contact: '', wording: defaultWording() };
  const kept = useKeptFields(keptSetUp, blank, { sent: problem?.typed });
  return (
    <AccountPage
      title={t`Set up your practice`}
      introduction={t`This goes on the cards that you give to families. You can change it later.`}
      portrait="cat/sky"
    >
      <PracticeForm
        intent="set-up"
        problem={problem}
        submitLabel={t`Set up the practice`}
        busyLabel={t`Setting up...`}
        buttonClass="button w-full"
        hasFile
      >
        <DetailsFields kept={kept} errors={problem?.errors} />
        <LogoField label={t`Logo (optional)`} error={problem?.errors?.logo} />
        {needsApproval && (
          <Alert tone="note">{t`The people who run this site approve each new practice before it prepares pages. You can invite your colleagues meanwhile.`}</Alert>
        )}
      </PracticeForm>
      <p className="mt-6 text-center text-sm text-soft">{t`Has a colleague set it up already? Ask them for a link to join.`}</p>
    </AccountPage>
  );
}
