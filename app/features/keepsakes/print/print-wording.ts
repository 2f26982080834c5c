import { select, t } from '@lingui/core/macro';
import type { Pet } from '~/features/memorials/memorial';
import type { Phase } from '~/features/memorials/memorial';

interface Wording {
  title: (petName: string) => string;
  /** Under the page's QR code. */
  scanCaption: string;
}

/** What the card, the frame and the book all print. */
export function printWording(): Record<Phase, Wording> {
  return {
    living: {
      title: (petName) => t`With love for ${petName}`,
      scanCaption: t`Scan to visit the page`,
    },
    memorial: {
      title: (petName) => t`Remembering ${petName}`,
      scanCaption: t`Scan to visit the memorial`,
    },
  };
}

/** The line above the name. */
export function greetingFor({ phase, gender }: Pick<Pet, 'phase' | 'gender'>): string {
  return phase === 'living'
    ? t({
        message: select(gender, { other: `With love for` }),
        comment: 'A line of its own, above the pet’s name',
      })
    : t({
        message: select(gender, { other: `In loving memory of` }),
        comment: 'A line of its own, above the pet’s name',
      });
}
