import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';

export function HowToFold({ className }: { className: string }): ReactNode {
  return (
    <p className={className}>
      {t`Print on one side only, since each sheet is one card. Its top half is meant to be upside down. Fold that half back, then fold it like a book with the picture in front.`}
    </p>
  );
}
