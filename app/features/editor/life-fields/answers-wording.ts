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
    title: 'The little things',
    invitation: 'Not sure where to begin? A few one-line answers make a whole page.',
    count: (answers) => `The little things: ${plural(answers, 'answer')}`,
  },
  memorial: {
    title: 'Before I forget',
    invitation: 'Too hard to write just now? A few one-line answers make a whole page.',
    count: (answers) => `Before I forget: ${plural(answers, 'answer')}`,
  },
};
