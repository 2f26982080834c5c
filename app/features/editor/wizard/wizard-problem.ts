import type { Fields } from '~/features/memorials/fields/fields';
import type { Phase } from '~/features/memorials/memorial';
import type { PinnedDate } from '~/lib/dates/pin-date';
import type { Notice } from '~/lib/notice';

export const wizardProblems = {
  'url-not-available': {
    status: 409,
    title: 'URL Not Available',
    description: "The custom URL you've chosen is already taken. Please go back and choose a different URL.",
  },
  'url-taken': {
    status: 409,
    title: 'URL Already Taken',
    description: "The custom URL you've chosen is already in use. Please go back and choose a different URL.",
  },
  invalid: {
    status: 422,
    title: 'Error',
    description: 'Something needs another look. It is marked on the page.',
  },
  stale: {
    status: 409,
    title: 'This draft was changed somewhere else',
    description: 'Another tab or device saved a newer version. What you see here has not been saved over it.',
  },
  published: {
    status: 409,
    title: 'This memorial is already published',
    description:
      'It was published from another tab or device. Copy anything new from here, and add it by editing the page.',
  },
  discarded: {
    status: 409,
    title: 'This draft was discarded somewhere else',
    description:
      'It was deleted on another tab or device, along with its photos. The words that you see here have not been saved.',
  },
  'signed-out': {
    status: 401,
    title: 'Please sign in again',
    description:
      'Your sign-in has ended. What you have written is kept on this device, and will be here when you come back. If you began as a guest, your recovery link brings back your photos too.',
  },
} satisfies Record<string, Notice & { status: number }>;

export type WizardProblem = keyof typeof wizardProblems;

const forLivingPet: Partial<Record<WizardProblem, Notice>> = {
  published: {
    title: 'This page is already published',
    description:
      'It was published from another tab or device. Copy anything new from here, and add it by editing the page.',
  },
};

export function describeWizardProblem(problem: WizardProblem, phase: Phase): Notice {
  return (phase === 'living' ? forLivingPet[problem] : undefined) ?? wizardProblems[problem];
}

/** Why the wizard's submission failed, with the values that were submitted. */
export type WizardReply =
  | { problem: WizardProblem; step: number; fields: Fields; after: string; pinnedDates: PinnedDate[] }
  | { problem: 'failed'; message: string };
