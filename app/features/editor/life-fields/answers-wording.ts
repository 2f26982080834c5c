import { plural, t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';

interface Wording {
  title: string;
  invitation: string;
  count: (answers: number) => string;
}

/** How the wizard and the edit form name the one-line answers. */
export function answersWording(phase: Phase): Wording {
  return {
    living: {
      title: t`The Little Things`,
      invitation: t`Not sure how to begin? Try a few one-line answers.`,
      count: (count: number) =>
        plural(count, { one: 'The Little Things: # answer', other: 'The Little Things: # answers' }),
    },
    memorial: {
      title: t`Before I Forget`,
      invitation: t`Too hard to write just now? Try a few one-line answers.`,
      count: (count: number) =>
        plural(count, { one: 'Before I Forget: # answer', other: 'Before I Forget: # answers' }),
    },
  }[phase];
}
