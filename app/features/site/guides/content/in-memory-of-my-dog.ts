import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'in-memory-of-my-dog',
  title: 'In memory of my dog',
  label: t`In memory of my dog`,
  searchTitle: 'In Memory of My Dog: Writing a Letter or Tribute',
  description: t`How to write a letter to your dog and turn it into a tribute, with an example, and words for telling friends, neighbors and work that your dog died.`,
  keywords: [
    'in memory of my dog',
    'letter to my dog who died',
    'dog tribute',
    'how to tell people my dog died',
  ],
  topic: 'words',
  theme: 'blue',
  animal: 'dog',
  lead: 'Writing about your dog can feel like an exam you are bound to fail. Writing to your dog is easier. You already know the voice, and you have never had a less critical listener. So begin with a letter, and decide later whether anyone else gets to see it.',
  sections: [
    {
      heading: 'A letter in five parts',
      blocks: [
        'Use the back of an envelope if a clean page is too much, or [write it here, in private](/letters). Put down the name you really used, however silly, and give each part a sentence or two.',
        {
          steps: [
            {
              title: '“The day we met, you…”',
              text: 'Tell your side of it. Say who you were back then, what you had meant to come home with, and how the car ride went.',
            },
            {
              title: '“Every day, you…”',
              text: 'Follow one routine from start to finish. If you catch yourself writing “loyal,” ask what the dog did to make you think so, and write that. Perhaps it was lying outside the bathroom door for nine years.',
            },
            {
              title: '“You never knew this, but…”',
              text: 'Dogs see us through things without being told what they are. Name the divorce, the night shifts, or the winter when the walk was your only reason to get dressed.',
            },
            {
              title: '“I wish…”',
              text: 'Here is the place for the walks you hurried and the time you shouted. Say it once, plainly. Then write down how your dog greeted you the next morning.',
            },
            {
              title: '“Thank you for…”',
              text: 'Keep it small and exact. You do not have to finish with goodbye. Good night will do, or whatever you used to say.',
            },
          ],
        },
      ],
    },
    {
      heading: 'How it might sound',
      blocks: [
        {
          examples: [
            {
              petName: 'Otis',
              petType: 'Dog',
              theme: 'blue',
              story:
                'Dear Mr. Biscuits, I went to look at your sister, and you sat on my purse. You were sick twice on the way home. Every morning for twelve years you brought me one shoe, never the pair, and waited to be congratulated. You never knew this, but after Ray died I only opened the curtains because you wanted to see out. Then, since they were open, I looked too. I wish I had let you sniff things longer. I can’t think where I imagined we had to be. Thank you for the shoe. Lights out now, mister.',
            },
          ],
        },
        'To make a tribute from a letter, take out whatever is only between the two of you, and add what a stranger would need: the proper name, the age, roughly what sort of dog. You can leave it addressed to “you.” A {site} tribute holds 1,000 characters, about twice the letter above, and there is room for a longer story as well.',
        {
          title: 'If you can only think about the end',
          note: 'Write that day on a separate sheet, all of it, and put it in a drawer. Then go back to the letter and start from a Tuesday when your dog was four, or any age when nothing was wrong. If no words come this week, leave it. A letter like this cannot be late. If what stops you is the decision you made, see [guilt after euthanasia](/guilt-after-pet-euthanasia).',
        },
      ],
    },
    {
      heading: 'Telling people',
      blocks: [
        'Saying it over and over is exhausting. Tell the few who loved your dog directly, before they can come across it online, and ask one of them to tell the rest. A message needs only the news and what you would like people to do. You owe nobody the medical details.',
        {
          wording: [
            {
              when: 'Someone close',
              text: '[Name] died this morning. You were one of the favorites, so I wanted you to hear it from me. I can’t manage the phone yet, but a text would be welcome.',
            },
            {
              when: 'A post for everyone',
              text: 'In memory of my dog, [name], who died on [day] after [number] years of keeping me in sight. I would rather not go into how. If you have a story or a picture, please leave it here. I will read them all, even if I am slow to reply.',
            },
            {
              when: 'Your manager',
              text: 'My dog died last night and I need to take today off. I expect to be back on [day]. It would help if you let the team know, so that I do not have to.',
            },
            {
              when: 'The walker or groomer',
              text: 'I am sorry to tell you that [name] has died. Please cancel our bookings and any reminders. Thank you for taking such good care of a dog who meant so much to me.',
            },
            {
              when: 'A neighbor who asks where your friend is',
              text: '[Name] died a little while ago. I can’t talk about it without crying yet, but I am glad you noticed.',
            },
          ],
        },
        'Have that last one ready, because the question tends to come when you are carrying groceries. And someone will ask whether you are getting another. They usually mean well. “I’m still busy missing this one” is a complete answer.',
        'A child needs to be told in person and in simpler words, which you will find in [helping kids with pet loss](/helping-kids-with-pet-loss). When you have had enough of words altogether, there are [things to do in your dog’s memory](/dog-memorial-ideas) that need none.',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Somewhere to keep the letter',
    text: 'A letter here is for you alone. None of it goes on your dog’s page unless you copy it there.',
    buttons: [
      { label: 'Write to your dog', to: '/letters' },
      { label: 'Create a Memorial', to: '/register' },
    ],
  },
});
