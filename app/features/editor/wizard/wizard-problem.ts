import { t } from '@lingui/core/macro';
import type { Fields } from '~/features/memorials/fields/fields';
import type { Phase } from '~/features/memorials/memorial';
import type { PinnedDate } from '~/lib/dates/pin-date';
import type { Notice } from '~/lib/notice';

export const wizardProblemStatuses = {
  'url-not-available': 409,
  'url-taken': 409,
  invalid: 422,
  stale: 409,
  published: 409,
  discarded: 409,
  'signed-out': 401,
};

export type WizardProblem = keyof typeof wizardProblemStatuses;

function notices(): Record<WizardProblem, Notice> {
  return {
    'url-not-available': {
      title: t`URL Not Available`,
      description: t`The custom URL you've chosen is already taken. Please go back and choose a different URL.`,
    },
    'url-taken': {
      title: t`URL Already Taken`,
      description: t`The custom URL you've chosen is already in use. Please go back and choose a different URL.`,
    },
    invalid: {
      title: t`Error`,
      description: t`Something needs another look. It is marked on the page.`,
    },
    stale: {
      title: t`This draft was changed somewhere else`,
      description: t`Another tab or device saved a newer version. What you see here has not been saved over it.`,
    },
    published: {
      title: t`This memorial is already published`,
      description: t`It was published from another tab or device. Copy anything new from here, and add it by editing the page.`,
    },
    discarded: {
      title: t`This draft was discarded somewhere else`,
      description: t`It was deleted on another tab or device, along with its photos. The words that you see here have not been saved.`,
    },
    'signed-out': {
      title: t`Please sign in again`,
      description: t`Your sign-in has ended. What you have written is kept on this device, and will be here when you come back. If you began as a guest, your recovery link brings back your photos too.`,
    },
  };
}

function forLivingPet(): Partial<Record<WizardProblem, Notice>> {
  return {
    published: {
      title: t`This page is already published`,
      description: t`It was published from another tab or device. Copy anything new from here, and add it by editing the page.`,
    },
  };
}

export function describeWizardProblem(problem: WizardProblem, phase: Phase): Notice {
  return (phase === 'living' ? forLivingPet()[problem] : undefined) ?? notices()[problem];
}

/** Why the wizard's submission failed, with the values that were submitted. */
export type WizardReply =
  | { problem: WizardProblem; step: number; fields: Fields; after: string; pinnedDates: PinnedDate[] }
  | { problem: 'failed'; message: string };
