import type { Phase } from '~/features/memorials/memorial';
import { plural } from '~/lib/text';

interface Wording {
  title: string;
  invitation: string;
  count: (answers: number) => string;
}

/** How the wizard and the edit form name the one-line answers. */
export const answersWording: Record<Phase, Wording> = {
  living: {
    title: 'The Little Things',
    invitation: 'Not sure how to begin? Try a few one-line answers.',
    count: (answers) => `The Little Things: ${plural(answers, 'answer')}`,
  },
  memorial: {
    title: 'Before I Forget',
    invitation: 'Too hard to write just now? Try a few one-line answers.',
    count: (answers) => `Before I Forget: ${plural(answers, 'answer')}`,
  },
};
