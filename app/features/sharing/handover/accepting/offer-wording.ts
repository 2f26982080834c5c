import { t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';

interface Wording {
  madeForYou: string;
  madeBy: (name: string) => string;
  preparedBy: string;
  accept: string;
}

export function offerWording(phase: Phase): Wording {
  return {
    living: {
      madeForYou: t`This page was made for you`,
      madeBy: (personName: string) => t`${personName} made this page for you`,
      preparedBy: t`This page was prepared for you`,
      accept: t`Accept this page`,
    },
    memorial: {
      madeForYou: t`This memorial was made for you`,
      madeBy: (personName: string) => t`${personName} made this memorial for you`,
      preparedBy: t`This memorial was prepared for you`,
      accept: t`Accept this memorial`,
    },
  }[phase];
}
