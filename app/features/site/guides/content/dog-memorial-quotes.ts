import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'dog-memorial-quotes',
  title: 'Dog memorial quotes',
  label: t`Dog memorial quotes`,
  searchTitle: 'Dog Memorial Quotes: Short, Tender and Funny',
  description: t`Original lines for an old dog, a young one, a rescue or a rascal, with short ones for a tag or stone and advice on where each works best.`,
  keywords: ['dog memorial quotes', 'dog loss quotes', 'short dog epitaphs', 'rescue dog memorial words'],
  topic: 'words',
  theme: 'sunset',
  animal: 'dog',
  lead: 'You talked to your dog all day without once having to think what to say. Now a card or a small brass plate is waiting, and nothing comes. We wrote these lines for that moment. They are sorted by the kind of dog you had, and yours may turn up in more than one place.',
  whenReplaced: {
    description: t`Lines for an old dog, a young one, a rescue or a rascal, with short ones for a tag or stone and advice on where each works best.`,
    lead: 'You talked to your dog all day without once having to think what to say. Now a card or a small brass plate is waiting, and nothing comes. These lines are for that moment.',
  },
  sections: [
    {
      heading: 'Three to begin with',
      blocks: [
        {
          featured: true,
          quotes: [
            { text: 'You always ran ahead and waited at the bend. I am choosing to think this is that.' },
            {
              text: 'I held one end of the leash for years before I saw who was keeping whom from getting lost.',
            },
            {
              text: 'I knew the terms on the day I brought you home. I would sign again.',
              after: 'Rudyard Kipling, The Power of the Dog',
            },
          ],
        },
        'Where you see “after,” an older poem about a dog gave us the idea. The wording is Pawlight’s throughout, and none of it is the poet’s.',
      ],
    },
    {
      heading: 'For an old dog',
      blocks: [
        'By the end you may have been a nurse as much as a companion, with rugs over the slippery floor and an alarm set for the night. These lines leave room for those months.',
        {
          quotes: [
            { text: 'The walks got shorter and took just as long. I would not give back a minute.' },
            { text: 'I was there for every white hair on that face.' },
            { text: 'When you could no longer get to the door, your tail got up for you.' },
            { text: 'You followed me up the stairs for years. It was only fair that I carried you.' },
          ],
        },
      ],
    },
    {
      heading: 'For a dog who died young',
      blocks: [
        'Most sympathy cards assume a long life. You are missing the years you expected as well as the ones you had, and you can say so.',
        {
          quotes: [
            { text: 'You had not even grown into your feet.' },
            { text: 'I had so many places left to show you.' },
            { text: 'So few summers, and not one afternoon wasted.', after: 'Matthew Arnold, Geist’s Grave' },
          ],
        },
      ],
    },
    {
      heading: 'For a rescue',
      blocks: [
        'If you never knew the birthday, the day they came home makes a good first date to put underneath.',
        {
          quotes: [
            { text: 'I never learned how your story started. I made sure of how it went on.' },
            {
              text: 'You had your reasons not to trust anyone, and one evening you put your chin on my foot.',
            },
            { text: 'The form said “mixed, nervous, no history.” It left out nearly everything.' },
          ],
        },
      ],
    },
    {
      heading: 'For a rascal',
      blocks: [
        'A joke is allowed, even on a grave. If your dog was a thief and a nuisance, the people who loved them will be glad to see it admitted.',
        {
          quotes: [
            { text: 'Knew every command. Took each under consideration.' },
            { text: 'Survived by one family and several very relieved squirrels.' },
            { text: 'Never allowed on the couch, where the dent remains.' },
            { text: 'Owed us eleven socks and a birthday cake. All debts forgiven.' },
          ],
        },
      ],
    },
    {
      heading: 'For a tag or a stone',
      blocks: [
        'Before you order, write the line at its real size and look at it from where you will be standing. Fewer words mean larger letters.',
        {
          quotes: [
            { text: 'Off leash at last.' },
            { text: 'At my heel, always.' },
            { text: 'Every mile, gladly.' },
            { text: 'Lie down now. Well done.' },
            { text: 'All of the virtues, most of the mud.', after: 'Lord Byron, Epitaph to a Dog' },
          ],
        },
      ],
    },
    {
      heading: 'Where each kind belongs',
      blocks: [
        {
          table: {
            columns: ['Where', 'What works'],
            rows: [
              [
                'Under a photograph',
                'A line that adds what the picture cannot show. Try a funny one beneath a dignified portrait.',
              ],
              [
                'At a burial',
                'One that says “you,” so that you are talking to your dog and can forget the audience.',
              ],
              [
                'In a friend’s card',
                'Something gentle, with the dog’s name. Leave the jokes to the owner unless they have made one first.',
              ],
            ],
          },
        },
        'There is one more place to look. Think of what you said every time you left the house, or last thing at night. “Back soon, mind the place.” “Come on then, old man.” Your dog knew those words by heart, and they may be better than anything here.',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Found the one that sounds like your dog?',
    text: 'It can be the opening of a free memorial page, or the start of something you do in their name.',
    buttons: [
      { label: 'See how it works', to: '/how-it-works' },
      { label: 'Dog memorial ideas', to: '/dog-memorial-ideas' },
    ],
  },
});
