import type { ReactNode } from 'react';
import type { PracticeCredit } from '~/features/memorials/practice-credit';

export function CreditLine({ name }: PracticeCredit): ReactNode {
  return (
    <div data-credit className="text-center text-sm text-soft">
      <p className="font-serif text-balance wrap-anywhere">
        Prepared with care by <bdi translate="no">{name}</bdi>
      </p>
    </div>
  );
}
