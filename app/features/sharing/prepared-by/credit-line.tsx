import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { PracticeCredit } from '~/features/memorials/practice-credit';

export function CreditLine({ name: practiceName }: PracticeCredit): ReactNode {
  return (
    <div data-credit className="text-center text-sm text-soft">
      <p className="font-serif text-balance wrap-anywhere">
        <Trans>
          Prepared with care by <bdi translate="no">{practiceName}</bdi>
        </Trans>
      </p>
    </div>
  );
}
