import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';
export const guide = (): Guide => ({
  slug: 'pet-memorial-stones',
  title: 'Pet memorial stones: choosing, wording and placing one',
  label: t`Pet memorial stones`,
  searchTitle: 'Pet Memorial Stones: Materials and Inscriptions',
  description: t`How to choose and set a pet memorial stone, short inscriptions to borrow, what to do if you rent or move, and digital alternatives.`,
  keywords: ['pet memorial stones', 'pet grave marker', 'pet headstone inscriptions', 'garden stone for pet'],
  topic: 'keepsakes',
  theme: 'forest',
  animal: 'cat',
  lead: 'A stone gives you somewhere to stand with your coffee and say good morning. Nothing has to be buried under it, and it does not have to be ordered this week. Any rock from the yard will hold the place until you know what you want to say.',
  sections: [
    {
      heading: 'Choosing a material',
      blocks: [
        'Decide first whether it will live outdoors all year, and whether you will ever need to lift it.',
        {
          table: {
            columns: ['Material', 'Choose it for', 'Ask about'],
            rows: [
              [
                'Granite',
                'A formal marker that can stay out in all weather',
                'The weight, and how it will be delivered',
              ],
              [
                'Slate',
                'A flat, quiet plaque with fine lettering',
                'Whether it is thick enough to lie on the ground',
              ],
              [
                'River rock',
                'Something that looks as if it has always been there',
                'A photo of the very rock you will get',
              ],
              [
                'Concrete',
                'Making it yourselves, with a tag or marbles pressed in',
                'Frost, sealing, and the gloves the mix calls for',
              ],
              ['Resin', 'A light piece for a shelf or a covered porch', 'How the color stands up to sun'],
            ],
          },
        },
        'Whatever you pick, find out whether the letters are cut in or only printed on the surface. Ask to see one that has been outside for a few winters.',
      ],
    },
    {
      heading: 'Finding the words',
      blocks: [
        'There is room for a name, two years and about six words. Use the name you called across the yard, even if the vet had a grander one on file. For the line beneath, think of what your pet did in that very spot, or what you said to them every night.',
        {
          wording: [
            { when: 'For a sunbather', text: 'The warm spot is still yours' },
            { when: 'For a watchdog', text: 'Off duty, and dearly missed' },
            { when: 'For a stray who stayed', text: 'Came for supper. Stayed twelve years.' },
            { when: 'For a digger', text: 'Head gardener' },
            { when: 'For a short life', text: 'One spring, and all our love' },
            { when: 'For two together', text: 'Curled up together, as usual' },
          ],
        },
        'Draw the stone at full size on a paper bag, write the words in, and put it on the ground. If you cannot read it standing up, cut some. When the engraver sends a proof, have another person read it to you letter by letter. You know the name too well to see a mistake in it.',
      ],
    },
    {
      heading: 'Setting it in place',
      blocks: [
        {
          steps: [
            {
              title: 'Try the spot from indoors',
              text: 'Stand a flowerpot there for a week. You may love seeing it from the kitchen sink, or find that you would rather go and visit it around the corner.',
            },
            {
              title: 'Check what is allowed',
              text: 'Rules on home burial vary from place to place, and a pet cemetery may have its own about markers. Find out where pipes and cables run before you dig.',
            },
            {
              title: 'Let the ground settle',
              text: 'Freshly turned earth sinks. Over a grave, wait until it has stopped, or set the stone on firm ground at the head.',
            },
            {
              title: 'Make a level bed',
              text: 'Lift the turf, press down a layer of gravel and sand, and work the stone in until it no longer rocks. A slight tilt lets the rain run off.',
            },
            {
              title: 'Look after it lightly',
              text: 'Use water and a soft brush, and keep the mower well away. Whether the moss stays is up to you.',
            },
          ],
        },
      ],
    },
    {
      heading: 'If you rent, or may move',
      blocks: [
        'Choose a stone that one person can carry, and set it in a large planter with something growing beside it. The whole small garden can then go from a balcony to a porch to a yard. If you have [ashes](/pet-cremation-memorial), think hard before putting them in ground you do not own.',
        'Leaving a grave behind can hurt more than leaving the house. Take the stone, a jar of the soil or a cutting from the nearest shrub, and photograph the view from that corner. Your pet stays in a place they knew and liked. You might leave word for whoever comes next.',
        {
          wording: [
            {
              when: 'A note for the new owners',
              text: 'Our cat Thomas is buried under the lilac by the back fence. You need not do anything about it. We only wanted you to know before you dig, and to tell you that he was very happy here.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Digital alternatives',
      blocks: [
        'Perhaps there is no yard, or the people who would visit live far apart. These work with a stone or without one.',
        {
          list: [
            '**A memorial page.** It holds all the sentences you had to cut, and it goes with you to every new address. On {site}, family can leave a flower from wherever they are.',
            '**A code on the stone.** [Download your page’s QR code](/keepsakes) for the engraver, and scan a proof before anything is cut.',
            '**A pin on your own map.** Save the bend in the trail or the bench by the pond, and leave the place itself as you found it.',
            '**One photo each season.** Take the same corner in snow, in blossom and in leaf, and keep them in an album together. Frame out the house number if you plan to share them.',
          ],
        },
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Six words for the stone, the rest for a page',
    text: 'Writing the long version first is often how the short one turns up.',
    buttons: [
      { label: 'See how it works', to: '/how-it-works' },
      { label: 'Look at the themes', to: '/pet-memorial-templates' },
    ],
  },
});
