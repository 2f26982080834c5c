import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';
export const guide = (): Guide => ({
  slug: 'pet-memorial-cards',
  title: 'Pet memorial cards, and what to write in them',
  label: t`Pet memorial cards`,
  searchTitle: 'Pet Memorial Cards: Wording for Every Kind',
  description: t`Wording for pet sympathy, celebration and thank-you cards, what to include, and how to choose between a printed card and a digital one.`,
  keywords: [
    'pet memorial cards',
    'pet sympathy card wording',
    'thank you card for vet',
    'digital pet memorial card',
  ],
  topic: 'words',
  theme: 'floral',
  animal: 'cat',
  lead: 'The card has been on the table for two days, and so far it says “Dear.” Three sentences will finish it. Name the animal, tell one thing you remember, and say what you came to say: I am sorry, or thank you, or we were lucky.',
  sections: [
    {
      heading: 'Three kinds of card',
      blocks: [
        {
          cards: [
            {
              title: 'Sympathy',
              text: 'From you to someone whose pet has died. Send it as soon as you hear, however late that is. Its whole job is to show that somebody noticed.',
            },
            {
              title: 'Celebration',
              text: 'From the family to the people who knew their pet. It has a good photo on the front, and it is allowed to be funny.',
            },
            {
              title: 'Thank you',
              text: 'To the vet, the sitter, or the neighbor who came over in slippers. There is no deadline, and nobody is keeping track.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Wording for a sympathy card',
      blocks: [
        'Change the names and details to fit. If a sentence of yours begins with “at least,” cross it out, and mention heaven only if you know that they believe in it.',
        {
          wording: [
            {
              when: 'You knew the pet',
              text: 'I am so sorry about Olive. I keep thinking of how she inspected my bag on every visit and then sat on it so I could not leave. I was always glad to be kept.',
            },
            {
              when: 'You never met',
              text: 'I knew Jasper only from your stories, and I looked forward to every one. I am very sorry he has died. I would still like to hear them.',
            },
            {
              when: 'After euthanasia',
              text: 'You paid such close attention to what Rosie needed, right through the last day. I know what that took. I am thinking of you both.',
            },
            {
              when: 'After a sudden death',
              text: 'I have just heard about Milo, and I am so sorry. You should have had much longer together. I will call on Sunday, and it is fine to let it ring.',
            },
            {
              when: 'From the office',
              text: 'We were all sad to hear about Pepper, who improved a great many meetings. Things here are covered. Go easy this week.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Wording for a celebration card',
      blocks: [
        {
          wording: [
            {
              when: 'To keep',
              text: 'Clementine, 2009 to 2024. She had fifteen summers, three homes and the middle of every bed. Thank you for being one of her people.',
            },
            {
              when: 'To invite',
              text: 'We are remembering Otis in the backyard on Saturday at four. Bring a story. There will be sandwiches, and for once you can leave yours unattended.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Wording for a thank-you card',
      blocks: [
        'Put in a photo from the healthy years. The clinic may have known your pet only old or ill.',
        {
          wording: [
            {
              when: 'To the vet and staff',
              text: 'Thank you for looking after Hazel, and for talking to her as well as to us. You gave us honest answers and all the time we needed in that room. Here she is at three, when she could still reach the top of the bookcase.',
            },
            {
              when: 'To a sitter or walker',
              text: 'Scout knew the sound of your car. We could go away with easy minds because he had you, and we want you to know that we counted you as his family.',
            },
          ],
        },
      ],
    },
    {
      heading: 'What to include',
      blocks: [
        {
          checklist: [
            'The pet’s name, spelled the way the family spells it.',
            'One detail that could belong to no other animal.',
            'For your own pet, a photo and the years. A guess at the first year is fine.',
            'For a sympathy card, everyone in the household, children too.',
            'The address of the memorial page, if there is one and its owner wants it shared.',
            'Your full name. Someone from the park may know you only by your dog.',
          ],
        },
      ],
    },
    {
      heading: 'Digital or printed',
      blocks: [
        {
          table: {
            columns: ['What matters', 'Digital', 'Printed'],
            rows: [
              ['Timing', 'Arrives tonight', 'Arrives in a few days, as the calls thin out'],
              ['Room', 'Many photos and a long story', 'One photo and a few lines'],
              ['Mistakes', 'A page can be corrected', 'Have someone check the dates first'],
              ['Keeping', 'Wherever there is a phone', 'On the mantel, in your handwriting'],
            ],
          },
        },
        'For someone who lives alone or seldom goes online, choose paper. For a family spread over several states, send a link. It is also fine to do both.',
        'If you have made a page here, you can [print a folded card](/keepsakes) of any of the three kinds, with its photo and your own message.',
      ],
    },
    {
      heading: 'Features of a page sent as a card',
      blocks: [
        'A {site} memorial can serve as a celebration card that people are able to write back on.',
        {
          list: [
            '**A design.** Set the photo and your words in one of [ten themes](/pet-memorial-templates).',
            '**An address you choose.** Keep it short enough to write inside a paper card.',
            '**Room for replies.** Friends can leave a flower or a memory with no sign-up, and you can choose to approve each memory before it appears.',
            '**A guest list of sorts.** An unlisted page opens only by its link, with a password if you want one.',
          ],
        },
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'For everything that will not fit on the card',
    text: 'Make a free page with the rest of the photos, and send the link along with your note.',
    buttons: [
      { label: 'See how it works', to: '/how-it-works' },
      { label: 'Look at the themes', to: '/pet-memorial-templates' },
    ],
  },
});
