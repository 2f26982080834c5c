import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';
export const guide = (): Guide => ({
  slug: 'pet-memorial-jewelry',
  title: 'Pet memorial jewelry: what to know before you order',
  label: t`Pet memorial jewelry`,
  searchTitle: 'Pet Memorial Jewelry: Kinds, Questions, Engraving',
  description: t`The kinds of pet memorial jewelry, what to ask before you mail ashes or fur, very short lines to engrave, and digital alternatives.`,
  keywords: [
    'pet memorial jewelry',
    'pet ashes necklace',
    'paw print pendant',
    'pet memorial engraving ideas',
  ],
  topic: 'keepsakes',
  theme: 'night',
  animal: 'horse',
  lead: 'Your hand keeps reaching for an animal who is not there. A ring or a pendant gives it something to find, in a meeting or a checkout line, without anyone else needing to know. Take your time choosing. A sale that ends at midnight is no reason to decide tonight.',
  sections: [
    {
      heading: 'The kinds, and what each asks of you',
      blocks: [
        {
          cards: [
            {
              title: 'The tag itself',
              text: 'Put it on a chain or a key ring, scratches and all. Nothing has to be mailed, and it still makes the same sound.',
            },
            {
              title: 'A locket',
              text: 'It holds a photo, a curl of fur or a small feather. You fill it at home and can change what is inside.',
            },
            {
              title: 'A print in metal',
              text: 'A paw or nose print is copied onto a charm. Ask whether the maker can work from a photo, so the original stays with you.',
            },
            {
              title: 'An urn pendant',
              text: 'A tiny chamber takes a pinch of ashes. If you would rather not fill it yourself, ask the crematorium to do it.',
            },
            {
              title: 'Glass or resin',
              text: 'Ashes or fur become part of a bead or a setting. What goes in is there for good.',
            },
            {
              title: 'Braided hair',
              text: 'A length of a horse’s tail can be woven into a bracelet. Ask how much is needed before anyone cuts.',
            },
          ],
        },
        'Think about what you wear already. If you have never liked necklaces, grief will probably not change that, and a smooth token in your pocket may see more use. If you garden, swim or wash your hands all day, tell the maker and ask what will stand up to it.',
      ],
    },
    {
      heading: 'Before you send ashes or fur',
      blocks: [
        {
          title: 'Never send all you have',
          note: 'Parcels go astray and pieces can fail in the making. Send only the amount requested and keep the rest at home. If all you have is one whisker, choose something you can fill yourself.',
        },
        'Get these answers in writing. Vague or impatient replies are a good reason to go elsewhere.',
        {
          checklist: [
            'Exactly how much do you need?',
            'Do you make the piece yourself, or pass it to another workshop?',
            'How do you label my pet’s ashes or fur and keep them apart from other orders?',
            'Will you confirm that my parcel has arrived, and return whatever is left?',
            'What is the metal, and is it solid or plated?',
            'Can it get wet, and will the color change with age?',
            'Can it be resized or repaired, and what happens if it breaks?',
            'May I approve the lettering before it is engraved?',
          ],
        },
        'Ask the postal service or carrier about its rules for cremated remains before you pack anything, especially if the parcel will cross a border. Seal the contents in two bags, put your name and order number inside, and use tracking. A jeweler near home may let you bring it in by hand.',
      ],
    },
    {
      heading: 'Lines small enough to engrave',
      blocks: [
        'Ask how many characters will fit, counting spaces. The best line may be one that nobody else would understand: a silly nickname, or the words you said at the door.',
        {
          wording: [
            { when: 'Inside a ring', text: 'Stay close' },
            { when: 'On the back of a tag', text: 'My turn to carry you' },
            { when: 'For a dog', text: 'Coming with me' },
            { when: 'For a cat', text: 'Still underfoot' },
            { when: 'For a horse', text: 'Walk on, old friend' },
            { when: 'For a bird', text: 'I know your song' },
          ],
        },
      ],
    },
    {
      heading: 'Wearing it',
      blocks: [
        'Sooner or later someone will say, “That’s pretty, what is it?” Have a short answer ready. “It reminds me of someone” is complete, and so is “Thank you.”',
        'Check the clasp now and then, and keep one dish by the bed where the piece always goes. If it is ever lost, it may feel for a while like losing your pet again, which is one more reason to hold some fur or ashes back. And if a morning comes when you forget to put it on, you have not let anybody down.',
      ],
    },
    {
      heading: 'Digital alternatives',
      blocks: [
        'The thing you carry everywhere may already be your phone. None of these needs a parcel or a payment.',
        {
          list: [
            '**A close-up on your lock screen.** Try just an ear, a paw or the pattern of the coat. It can be easier to meet all day than a face.',
            '**Ten seconds of sound.** Mark the video with the purr, the snore or the nicker as a favorite, so you can find it at three in the morning.',
            '**A memorial page.** Photograph the tag and the paw print and add them to a {site} album with your other pictures. Only one person can wear a pendant, but the whole family can keep the link.',
            '**A tag that opens the page.** An engraver can work from [its QR code](/keepsakes). Allow about an inch, on a flat, matte face.',
          ],
        },
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Another way to keep them near',
    text: 'A free page holds the photos, the sounds and the story, and opens on the phone in your pocket.',
    buttons: [
      { label: 'See how it works', to: '/how-it-works' },
      { label: 'Browse all guides', to: '/resources' },
    ],
  },
});
