import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'cat-memorial-quotes-tributes',
  title: 'From one line to a tribute for your cat',
  label: t`Cat quotes and tributes`,
  searchTitle: 'How to Write a Cat Tribute, with Quotes and Examples',
  description: t`Turn a single quote into a tribute that could only be about your cat. Opening lines, a simple method, and three example tributes to learn from.`,
  keywords: [
    'cat tribute',
    'cat memorial tribute examples',
    'cat eulogy',
    'cat memorial quotes and tributes',
  ],
  topic: 'words',
  theme: 'night',
  animal: 'cat',
  lead: 'Much of a cat’s life has a single witness. Your friends may have seen only a shape leaving the room, and they have no idea who came out after they went home. A tribute is your chance to tell them. It can start with one borrowed line and be finished in six or seven of your own.',
  sections: [
    {
      heading: 'Pick a line that needs explaining',
      blocks: [
        'A good opening makes a claim and leaves the reader wanting proof. Look for the one that makes you think, “Yes, like the time…”',
        {
          quotes: [
            { text: 'There were rules in this house, and none of them were mine.' },
            { text: 'Hardly anyone met the cat I knew.' },
            { text: 'We were not looking for a cat. We had, however, been looked into.' },
            { text: 'Nothing I did in those years was done without supervision.' },
            { text: 'You were the one thing I took to every address.' },
          ],
        },
        'If none of those is right, there are [twenty more cat quotes](/cat-memorial-quotes) to try.',
      ],
    },
    {
      heading: 'Then back it up',
      blocks: [
        {
          steps: [
            {
              title: 'Give the evidence',
              text: 'Write “For instance,” and list three things your cat did. Say which faucet, which shelf, what time of night. Afterward you can delete the “For instance.”',
            },
            {
              title: 'Find the exception',
              text: 'Every cat breaks character for something. The tyrant is gentle with the baby. The coward takes on a raccoon. Begin a sentence with “But” and see what follows, because this is usually the heart of it.',
            },
            {
              title: 'Say what is different now',
              text: 'Choose one thing in the house: a glass that stays on the table, a door you can finally close. The reader will understand how you feel without being told.',
            },
            {
              title: 'Look back at your first line',
              text: 'Answer it or echo it, and stop. You may find you no longer need the borrowed words at all.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Three tributes made this way',
      blocks: [
        'Watch for the turn in the middle of each, where the cat does something unexpected.',
        {
          examples: [
            {
              petName: 'Mrs. Pickett',
              petType: 'Cat',
              theme: 'classic',
              story:
                'There were rules in this house, and none of them were mine. Water was to be served in a drinking glass. No door could be shut. A person might touch her head twice, and the third time was at their own risk. But the month I came home from the hospital, she lay along my good side from morning to night and let me hold her foot. When I was better she bit me, and we went back to normal. She was seventeen. I put a glass of water on the floor again yesterday. Nobody has told me the rules have changed.',
            },
            {
              petName: 'Moth',
              petType: 'Cat',
              theme: 'gray',
              story:
                'Hardly anyone met the cat I knew. My sister fed him for a whole week and saw only the empty dish. He was afraid of the doorbell, foil and men in hats. But at eleven each night, when the building went quiet, he came down the hall singing, with a hair tie in his mouth, and we played fetch until my arm was tired. I moved the stove on Sunday and found forty of them. I would like you all to know that he was very funny, and I am sorry you missed him.',
            },
            {
              petName: 'Turnip',
              petType: 'Cat',
              theme: 'floral',
              story:
                'We were not looking for a cat. Turnip walked in with the plumber in April and did not leave when he did. She climbed the curtains, fell in the bath and stole an entire pancake. But each afternoon at three she stopped whatever she was ruining and sat on the mat to wait for the school bus. We had her for seven months. The curtains are full of tiny holes, and in the morning the light comes through them. We look for her all the time now.',
            },
          ],
        },
      ],
    },
    {
      heading: 'When it will not come out right',
      blocks: [
        {
          faq: [
            {
              question: 'What if my cat mostly slept?',
              answer:
                'Then write the timetable. Where at nine, where at noon, where once you had gone to bed? A list of sleeping places, in order, is a portrait of a cat and of a home.',
            },
            {
              question: 'Do I have to say how my cat died?',
              answer:
                'No. None of the examples does. If you want it known, one plain sentence near the end is enough, and it may spare you some questions.',
            },
            {
              question: 'What if my cat never came home?',
              answer:
                'Write only what you know: “We last saw him on the back wall in June.” You can honor the years you had without deciding what happened, and without giving up looking.',
            },
            {
              question: 'How do I know it is finished?',
              answer:
                'Cover the name and read it through. If it could still be about the cat next door, add one more detail. If it could only be yours, you are done.',
            },
          ],
        },
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Let them meet the cat you knew',
    text: '{site} saves your tribute as you type, so you can write one sentence and go and put the kettle on.',
    buttons: [{ label: 'Write your cat’s tribute', to: '/register' }],
  },
});
