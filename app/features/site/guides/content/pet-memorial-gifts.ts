import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';
export const guide = (): Guide => ({
  slug: 'pet-memorial-gifts',
  title: 'Choosing a gift for someone whose pet has died',
  label: t`Pet memorial gifts`,
  searchTitle: 'Pet Memorial Gifts: What to Give, and When',
  description: t`Pet memorial gift ideas matched to the person who is grieving, with advice on timing, what to avoid, and what to write on the tag.`,
  keywords: [
    'pet memorial gifts',
    'pet loss gift ideas',
    'pet sympathy gift',
    'gift for someone whose dog died',
  ],
  topic: 'keepsakes',
  theme: 'sunset',
  animal: 'dog',
  lead: 'Someone you care about is miserable, and you would like to hand them something. The gifts that get kept usually show that you knew this particular animal: the bent ear, the nickname, the chair nobody else could sit in. Start there, before you look at any shop.',
  sections: [
    {
      heading: 'Gift ideas, person by person',
      blocks: [
        'Notice what your friend has done since. One person fills the refrigerator door with pictures. Another has the bed in the garage by nightfall because the sight of it is unbearable. They loved their animals equally, and they need different presents.',
        {
          cards: [
            {
              title: 'The one who wants to look',
              text: 'They keep showing you photos. Give them more to see.',
              points: [
                'A portrait drawn from their own favorite picture',
                'A small album with a few pages left empty',
                'A deep frame with space for the collar',
              ],
            },
            {
              title: 'The one who cannot look yet',
              text: 'Choose something with a lid, or with no face on it.',
              points: [
                'A plain wooden box for the tags and papers',
                'A soft blanket for a lap that is used to company',
                'A notebook with the name inside the cover',
              ],
            },
            {
              title: 'The one who dislikes clutter',
              text: 'Let the gift go out and be useful.',
              points: [
                'A donation to the rescue their pet came from',
                'An adoption fee paid for an older animal, in their pet’s name',
                'A book about animals for the local library',
              ],
            },
            {
              title: 'The one who is always outdoors',
              text: 'Offer to do the digging as well.',
              points: [
                'A shrub that flowers in the pet’s birthday month',
                'A birdbath for the old sunbathing spot',
                'A [stone](/pet-memorial-stones), with the words left for them to choose',
              ],
            },
          ],
        },
        'If other animals live there, check with a vet that any plant or bouquet is safe for them before it goes through the door.',
      ],
    },
    {
      heading: 'When to give it',
      blocks: [
        {
          table: {
            columns: ['When', 'What suits'],
            rows: [
              [
                'The first few days',
                'Nothing that needs a decision or a thank-you. A [card](/pet-memorial-cards), or one of these [simple things](/simplified-pet-memorial-gifts).',
              ],
              [
                'After a few weeks',
                'The frame, the box or the donation. By now most people have stopped asking, so it will stand out.',
              ],
              [
                'After a few months',
                'Anything made to order. They will have had time to find the photo they love best.',
              ],
              [
                'A year on',
                'A note and something small, to show that you remembered [the date](/pet-anniversary).',
              ],
            ],
          },
        },
        'Give it in private, and say what it is before they unwrap it. Nobody wants to meet their dog’s face unprepared at a desk or a birthday dinner. If it is coming by mail, send a message ahead.',
        {
          wording: [
            {
              when: 'On the tag',
              text: 'There is a picture of Juno in here. Open it when you feel like it, next year if that suits you. I miss her too.',
            },
            {
              when: 'Before ordering',
              text: 'I would like to have something made in memory of Bear. Would that be welcome, and is there a photo that looks most like him? “Not now” is a perfectly good answer.',
            },
            {
              when: 'With a donation',
              text: 'The shelter has four new beds, given in Tilly’s name. It seemed right for someone who took sleeping so seriously.',
            },
          ],
        },
      ],
    },
    {
      heading: 'What to avoid',
      blocks: [
        {
          list: [
            '**Another animal.** Whether, when and which one are for your friend alone to decide.',
            '**Anything that needs ashes or fur**, unless they have asked. Never borrow either for a surprise. Offer to pay for [a piece they pick](/pet-memorial-jewelry).',
            '**A near likeness.** A figurine of the right breed with the wrong markings is somebody else’s dog.',
            '**Something they must display.** A very large canvas leaves them no way to have a day off.',
            '**A subscription.** One day they would have to choose between paying and canceling a memorial.',
          ],
        },
        'Before anything is engraved or painted, check the spelling and the years against something the owner wrote. Make sure the photo has not been flipped, or the white paw will end up on the wrong side.',
      ],
    },
    {
      heading: 'A memorial page as a gift',
      blocks: [
        'Ask first, since the story belongs to them. The best version may be an afternoon side by side, with them talking and you typing. If they would rather you began alone, keep the page private, and hand it over with a link or a printed card when they are ready. One tap makes it theirs. And if they already have a page, they can send you a helper link, so that you screen the messages on days when they cannot face them.',
        'Once the page is made, it can become something to wrap: [a photo to frame or a memory book](/keepsakes), ready to print.',
      ],
    },
    {
      heading: 'Why {site} is free',
      blocks: [
        'A pet’s last weeks often bring bills enough, and we do not think remembering should add one. {site is} open-source software, with no ads, no trackers and no renewal fees. A page is never deleted for being inactive, so your friend can stay away as long as they need to, and your gift will not turn into something they owe.',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Offer to make a page together',
    text: 'Have a look at what is involved first, so that you can do the steering and they can do the remembering.',
    buttons: [
      { label: 'See how it works', to: '/how-it-works' },
      { label: 'Look at the themes', to: '/pet-memorial-templates' },
    ],
  },
});
