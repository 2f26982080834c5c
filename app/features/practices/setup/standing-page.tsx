import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { PracticeFrame } from '../practice-frame';
import type { PracticeFormError } from './practice-form-error';
import { PracticeWelcome } from './practice-welcome';
import { SetUpPage } from './set-up-page';
import type { Standing } from './standing';

export function StandingPage({
  standing,
  problem,
}: {
  standing: Standing;
  problem: PracticeFormError | undefined;
}): ReactNode {
  if (standing.view === 'welcome') return <PracticeWelcome />;
  if (standing.view === 'set-up')
    return <SetUpPage needsApproval={standing.needsApproval} problem={problem} />;
  const { practice, explanation } = standing;
  return (
    <PracticeFrame practice={practice}>
      <h1 className="title">
        {practice.status === 'suspended' ? t`This practice is suspended` : t`Waiting for approval`}
      </h1>
      <p className="mt-3 max-w-2xl text-lg text-soft written">{explanation}</p>
    </PracticeFrame>
  );
}
