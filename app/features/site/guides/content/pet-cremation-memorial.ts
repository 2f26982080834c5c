import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';
export const guide = (): Guide => ({
  slug: 'pet-cremation-memorial',
  title: 'Pet cremation: what to choose and what to ask',
  label: t`Pet cremation`,
  searchTitle: 'Pet Cremation: Types, Questions and the Ashes',
  description: t`Private, partitioned and communal pet cremation and aquamation in plain words, with questions for the crematorium and ideas for the ashes.`,
  keywords: [
    'pet cremation',
    'private pet cremation',
    'pet aquamation',
    'what to do with pet ashes',
    'pet cremation memorial',
  ],
  topic: 'keepsakes',
  theme: 'blue',
  animal: 'dog',
  lead: 'This question tends to arrive on a clipboard, at the moment you are least able to read. Only one part of it has to be settled before the cremation: whether you want the ashes back. The urn, the place and the words can all wait. If you are reading ahead, with your pet beside you, see also [the last weeks](/last-weeks-with-your-pet).',
  sections: [
    {
      heading: 'The four kinds',
      blocks: [
        {
          table: {
            columns: ['Kind', 'What happens', 'The ashes'],
            rows: [
              ['**Private**', 'Your pet is cremated alone.', 'Returned to you.'],
              [
                '**Partitioned**',
                'Several animals are cremated at once, kept apart from one another.',
                'Returned to you, with some mixing.',
              ],
              ['**Communal**', 'Several animals are cremated together.', 'Not returned.'],
              [
                '**Aquamation**',
                'Water, heat and alkali are used in place of flame.',
                'Ask the provider what you will receive.',
              ],
            ],
          },
        },
        {
          title: 'Ask whether your pet will be alone',
          note: 'Providers do not all use these names the same way, and a word like “individual” may not mean what you expect. If it matters to you, ask, “Will any other animal be in the chamber at the same time?” Have the answer written on the form.',
        },
        'Communal cremation is a decent choice, whether the reason is money or that you do not want ashes in the house. You did your looking after while your pet was here to feel it.',
      ],
    },
    {
      heading: 'Making the arrangements',
      blocks: [
        {
          steps: [
            {
              title: 'Call your vet',
              text: 'Do this even if your pet died at home. Ask which crematorium they use and whether they can care for the body while you decide. If there will be a wait, ask what to do until then. After hours, try an emergency clinic.',
            },
            {
              title: 'Take what you want to keep',
              text: 'Slip off the collar. Ask for a paw print or a clipping of fur if there is any chance you will want one. You can leave it in an envelope for years, but you cannot get it later.',
            },
            {
              title: 'Read the form with someone',
              text: 'Check the kind of cremation, your phone number and the spelling of your pet’s name, which may be copied onto a label or a nameplate. Take a photo of the page.',
            },
            {
              title: 'Pay ahead if you can',
              text: 'Then the day you pick up the ashes need not include a wait at the card reader.',
            },
            {
              title: 'Plan the trip home',
              text: 'Ask for a quiet time of day, and bring someone who can drive. Decide beforehand where you will set the box down when you come in.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Questions for the crematorium',
      blocks: [
        'A careful provider will answer these without hurrying you. A friend can make the call.',
        {
          checklist: [
            'Do you do the cremation yourselves, and where?',
            'How is my pet identified from pickup to return?',
            'Where will my pet be kept until then?',
            'Can a blanket, a toy or a letter go too?',
            'May I say goodbye first, or be there when it begins?',
            'What is the full price, with transport and a container?',
            'When will the ashes be ready, and how will you tell me?',
            'After a communal cremation, where do the ashes go?',
          ],
        },
        {
          wording: [
            {
              when: 'If you would rather write than call',
              text: 'My pet, [name], died on [day] and weighed about [weight]. I would like a cremation with no other animal present, and the ashes returned. Please tell me whether you can do this, the total cost, and what happens next. I would prefer a reply in writing, as talking is hard just now.',
            },
          ],
        },
      ],
    },
    {
      heading: 'When the ashes come home',
      blocks: [
        'The box may be smaller than you were ready for. Ask how it is packed so that nothing inside surprises you, and know that you never have to open it. Some people feel their pet is home again. Others feel nothing toward the box at all, and miss the animal just as much.',
        {
          list: [
            '**Keep them.** The container they came in is fine for as long as you like. Put a name and date underneath, so that anyone who finds it will know.',
            '**Bury them.** Home burial depends on local rules, so check first, and think about whether you might move. A [stone](/pet-memorial-stones) can mark the place.',
            '**Scatter them.** Get permission from whoever looks after the land or water. Choose a still day, keep any breeze at your back, and pour low to the ground.',
            '**Share them.** Ask the crematorium to divide them for you, for family or for a piece of [jewelry](/pet-memorial-jewelry). If you are unsure about scattering, hold a little back.',
          ],
        },
      ],
    },
    {
      heading: 'Marking the day',
      blocks: [
        'Cremation can go by without anything that feels like a funeral. You can hold one whenever you are ready, with or without ashes. Set out a photo, ask each person for one memory, and finish with something your pet approved of, such as a walk or a piece of cheese. If you scatter the ashes far from home, a memorial page gives everyone somewhere nearer to visit.',
        {
          wording: [
            {
              when: 'Something to say aloud',
              text: '[Name], we have brought you as far as we can. Thank you for every ordinary day. You were cared for to the end, and you will be talked about for a long time.',
            },
          ],
        },
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'While you wait for the call',
    text: 'If you want something to do in the days between, gather a few photos and write down what you remember. A {site} page is free. If your vet or crematorium gave you a card with a code, [a page is already waiting](/handover).',
    buttons: [
      { label: 'See how it works', to: '/how-it-works' },
      { label: 'Browse all guides', to: '/resources' },
    ],
  },
});
