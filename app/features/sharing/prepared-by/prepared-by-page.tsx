import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { PracticeSignature } from '~/features/accounts/practices/practice-signature';
import { Alert } from '~/ui/alert';
import { BackLink } from '~/ui/back-link';
import type { ChoiceProps } from './choice-card';
import { CreditChoice } from './credit-choice';
import { WallChoice } from './wall-choice';

export function PreparedByPage({ view, reply }: ChoiceProps): ReactNode {
  return (
    <div className="page-narrow grid grid-cols-1 gap-5 pt-6 sm:pt-10">
      <div>
        <BackLink to={view.viewPath}>{view.petName}</BackLink>
        <h1 className="title">{t`Who prepared this page`}</h1>
        <p className="mt-2 text-soft">{t`Nothing here is expected of you, and you can change your mind at any time.`}</p>
      </div>
      {view.practice ? (
        <PracticeSignature practice={view.practice} />
      ) : (
        <Alert tone="note">{t`The practice is not active on this site just now, so its name and its wall are not shown. Your page is not affected.`}</Alert>
      )}
      <CreditChoice view={view} reply={reply} />
      <WallChoice view={view} reply={reply} />
    </div>
  );
}
