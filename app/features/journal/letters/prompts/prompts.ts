import { select, t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import type { Pet } from '~/features/memorials/memorial';

/** Each list is short and has an end, so that it does not invite going over the same ground. */
export const prompts = (gender: Pet['gender']): Record<Phase, string[]> => ({
  memorial: [
    select(gender, { other: 'What would you tell them about today?' }),
    select(gender, { other: 'What do you want to thank them for?' }),
    t`Describe one ordinary day that you had together.`,
    select(gender, { other: 'What did they do that made you laugh?' }),
    t`Is there anything that you did not get to say?`,
  ],
  living: [
    select(gender, { other: 'Where are they right now, and what are they doing?' }),
    select(gender, { other: 'What do you want to thank them for?' }),
    t`What is your favorite part of a day together?`,
    select(gender, { other: 'What do they do that makes you laugh?' }),
    select(gender, { other: 'What would you say, if they understood every word?' }),
  ],
});

/** Shown only to someone who asks for them. They pass no verdict, since we do not know what happened. */
export const promptsAfterEuthanasia = (gender: Pet['gender']): string[] => [
  t`What did you know on the day that you decided? Leave out what you learned afterward.`,
  select(gender, { other: 'What were you hoping to spare them?' }),
  t`If a friend had made the same choice, what would you say to your friend?`,
  t`If there is something that you are sorry for, you can say it here.`,
  select(gender, { other: 'Their life was more than its last day. Tell them about one of the others.' }),
];
