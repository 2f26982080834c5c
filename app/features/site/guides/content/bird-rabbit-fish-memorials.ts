import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';
export const guide = (): Guide => ({
  slug: 'bird-rabbit-fish-memorials',
  title: 'Memorials for birds, rabbits and fish',
  label: t`Birds, rabbits and fish`,
  searchTitle: 'Bird, Rabbit and Fish Memorials: A Gentle Guide',
  description: t`Grieving a bird, rabbit or fish when others do not understand: what to say, what to record, the companion left behind, and the empty tank.`,
  keywords: ['rabbit memorial', 'fish memorial', 'pet bird memorial', 'grieving a rabbit', 'betta fish died'],
  topic: 'ideas',
  theme: 'sky',
  animal: 'rabbit',
  lead: 'When a dog dies, the neighbors notice. When a rabbit, a finch or a betta dies, you may be the only one who knows how much has changed. You learned to read an animal most people cannot read at all. Of course you miss them.',
  sections: [
    {
      heading: 'When people do not understand',
      blocks: [
        'Someone may ask if you are going to buy another, or make a joke about the fish. Usually they have never been greeted by one, and do not know it can be done. You need not win them over. Tell the person most likely to be kind, or find others who keep the same animal, where you can skip the explaining.',
        {
          wording: [
            {
              when: 'To “It was only a rabbit”',
              text: 'She lived in my kitchen for nine years and I said good night to her every one of those nights. I am going to be sad for a while.',
            },
            {
              when: 'To “Just get another one”',
              text: 'I could get another fish. It is this one that I miss.',
            },
            {
              when: 'To a friend who might listen',
              text: 'My bird died on Tuesday and it has hit me hard. Could I tell you about him? You do not need to know what to say.',
            },
          ],
        },
      ],
    },
    {
      heading: 'What to write down now',
      blocks: [
        'Nobody else may be able to remind you of these things later. Answer whichever questions make you smile, and you will have most of a tribute.',
        {
          cards: [
            {
              title: 'For a bird',
              text: 'Begin with what you heard. There is more in our [guide to bird tributes](/bird-memorial-tribute).',
              points: [
                'How would you spell the call that meant you?',
                'Which household noise always got an answer?',
                'What was thrown on the floor, and how often?',
                'What did the top of that head smell like?',
              ],
            },
            {
              title: 'For a rabbit',
              text: 'Begin with what was said without a sound.',
              points: [
                'Where was the first full flop onto one side?',
                'What earned you a thump, or a turned back?',
                'How did they ask for more forehead rubs?',
                'Which baseboard, cable or book bears their work?',
              ],
            },
            {
              title: 'For a fish',
              text: 'Begin with the colors, which photos seldom get right.',
              points: [
                'What shade were the fins with the lamp on?',
                'Which leaf, cave or corner was home?',
                'What happened when you walked up to the glass?',
                'What were you getting through on the evenings you sat and watched?',
              ],
            },
          ],
        },
      ],
    },
    {
      heading: 'The companion left behind',
      blocks: [
        'If your pet was one of a pair, you now have someone else to worry about. The survivor may search, call, sit in the other’s place, or carry on as though nothing had happened. Keep meals and bedtime where they were, leave the familiar things in reach, and spend more time nearby. For a rabbit, that means on the floor.',
        {
          title: 'Do not assume it is only grief',
          note: 'Two animals who lived together may have the same illness. If the one who remains stops eating, passes fewer droppings, or sits hunched or fluffed up, **call a vet right away**, and mention the death.',
        },
        'They may need a new companion before you feel ready for one. Ask your vet or a rescue that knows the species about timing and introductions. You can bring someone home for their sake and let your own feelings catch up.',
      ],
    },
    {
      heading: 'The empty tank',
      blocks: [
        'A tank goes on humming, and the light comes on by its timer for no one. Take a picture before you change anything. You built that landscape, and it was the whole of the world as your fish knew it.',
        {
          list: [
            '**If others still live in it,** keep the filter running, lift out the fish who died, and test the water. Take the results to a vet or an experienced fishkeeper before adding anyone.',
            '**If you cannot decide,** keep it for the plants. An underwater garden is a good memorial and asks little of you.',
            '**If you cannot stand to see it,** ask a friend to help drain it. Dry one pebble or the favorite cave for the windowsill.',
          ],
        },
        'A fish can have a proper goodbye. Please do not flush the body or put it in a pond or stream. Wrap it in plain paper, and bury it where local rules allow, or ask your vet what they can arrange.',
      ],
    },
    {
      heading: 'A memorial that suits them',
      blocks: [
        'Sow a pot of parsley for a rabbit and let it go to flower. Slip a molted feather into a book you reread. Match a fish’s blue in a piece of glass and hang it where the tank light used to be. Or put your answers from above on a memorial page with a short video, and send it to one person. Thirty seconds of a rabbit leaping for no reason explains a great deal.',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Show people who you knew',
    text: 'A goldfish gets the same page here as a Great Dane, with the same room for photos and words.',
    buttons: [{ label: 'Create a free memorial', to: '/register' }],
  },
});
