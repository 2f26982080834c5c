import type { Phase } from '~/features/memorials/memorial';

/** Each list is short and has an end, so that it does not invite going over the same ground. */
export const prompts: Record<Phase, string[]> = {
  memorial: [
    'What would you tell them about today?',
    'What do you want to thank them for?',
    'Describe one ordinary day that you had together.',
    'What did they do that made you laugh?',
    'Is there anything that you did not get to say?',
  ],
  living: [
    'Where are they right now, and what are they doing?',
    'What do you want to thank them for?',
    'What is your favorite part of a day together?',
    'What do they do that makes you laugh?',
    'What would you say, if they understood every word?',
  ],
};

/** Shown only to someone who asks for them. They pass no verdict, since we do not know what happened. */
export const promptsAfterEuthanasia = [
  'What did you know on the day that you decided? Leave out what you learned afterward.',
  'What were you hoping to spare them?',
  'If a friend had made the same choice, what would you say to your friend?',
  'If there is something that you are sorry for, you can say it here.',
  'Their life was more than its last day. Tell them about one of the others.',
];
