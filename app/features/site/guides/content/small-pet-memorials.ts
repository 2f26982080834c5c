import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';
export const guide = (): Guide => ({
  slug: 'small-pet-memorials',
  title: 'Remembering a hamster, rat or guinea pig',
  label: t`Small pet memorials`,
  searchTitle: 'Small Pet Memorials: Hamsters, Rats, Guinea Pigs',
  description: t`What to check first, how to say goodbye, and what to write for a hamster, rat, guinea pig or other small pet, with four example tributes.`,
  keywords: ['small pet memorial', 'hamster memorial', 'guinea pig memorial', 'pet rat tribute'],
  topic: 'ideas',
  theme: 'beige',
  animal: 'small-mammal',
  lead: 'You knew the weight of this animal in one hand. You could tell, from another room, whether that was the wheel or the water bottle. A life of two or three years is still a whole life, and you were there for nearly all of it.',
  sections: [
    {
      heading: 'Before anything else',
      blocks: [
        {
          title: 'A cold, still hamster may be alive',
          note: 'Hamsters can sink into a state called torpor, which looks very much like death. Watch closely for breathing, warm your hamster gradually, and **ask a vet before any burial**. You will not be wasting their time.',
        },
        'Whatever the species, tell the vet if the death was sudden and other animals share the cage. Ask whether they should be seen, and what to watch for while they get used to being one fewer.',
      ],
    },
    {
      heading: 'If you think you missed something',
      blocks: [
        'Often there is no last visit to the vet and no chance to say goodbye. You put down the food, nobody comes out, and you lift the roof of the little house. Then you go back over the week, looking for the sign.',
        'You may find one, now that you know the ending. On the day, it looked like a nap. Take your questions to a vet if they keep circling, and try to count the other days too: all the clean bedding, all the vegetables cut into absurdly small pieces.',
      ],
    },
    {
      heading: 'A goodbye of the right size',
      blocks: [
        {
          checklist: [
            'Photograph the cage as it is, with the tunnels and the nest where your pet arranged them.',
            'Keep one chewed thing. Tooth marks are as close as a rodent comes to handwriting.',
            'Line a small cardboard box with hay or bedding, and put in a favorite seed.',
            'Check local rules before burying at home. If you have no yard, ask your vet about [cremation](/pet-cremation-memorial) for a very small animal.',
            'If this was a child’s pet, tell them before the cage goes, and [let them help with the goodbye](/pet-memorials-for-kids).',
          ],
        },
      ],
    },
    {
      heading: 'What a tribute might sound like',
      blocks: [
        'Most of your friends never met this animal, or saw only a heap of shavings. So introduce them. Give one habit, one strong opinion, and the moment you knew you were trusted.',
        {
          examples: [
            {
              petName: 'Crouton',
              petType: 'Hamster',
              theme: 'night',
              story:
                'Crouton got up when the rest of the house went to bed, so he and I kept the same hours through nursing school. He once tried to take a whole green bean into his tunnel sideways, and gave it twenty minutes. It was five weeks before he would step onto my hand. I have passed exams that meant less.',
            },
            {
              petName: 'Mabel',
              petType: 'Guinea Pig',
              theme: 'floral',
              story:
                'Mabel believed that every bag in the world held cilantro. She shouted at groceries, at the mail, and once at a raincoat. For six years nobody in this family had a secret snack. We still open the refrigerator slowly, and then remember that we can open it any way we like.',
            },
            {
              petName: 'Fitz',
              petType: 'Rat',
              theme: 'gray',
              story:
                'Visitors said they did not care for rats, and ten minutes later Fitz was asleep in their sleeve. He stole eleven pen caps that we know of. When his back legs gave out we moved the hammock down to the floor, and his brother moved down with him.',
            },
            {
              petName: 'Pip',
              petType: 'Gerbil',
              theme: 'sunset',
              story:
                'Pip was in demolition. She could finish a paper towel tube before the kettle boiled, then stand up in the wreckage and look around for the next job. Neighbors saved their cardboard for her. There is a bag of it by the door that she would have been very pleased with.',
            },
          ],
        },
      ],
    },
    {
      heading: 'What a page can hold',
      blocks: [
        'Small animals leave few things behind. A free {site} page gives the ones you have somewhere to stay together.',
        {
          cards: [
            {
              title: 'The blurry photos',
              text: 'They never did hold still. One picture is plenty to start with, and the album has room for the nose that came too close to the lens.',
            },
            {
              title: 'Their sounds',
              text: 'Add a video or a recording of the dinnertime squeal, the contented teeth, the wheel at midnight.',
            },
            {
              title: 'Favorite things',
              text: 'Put it on record that the treat was a pumpkin seed and the best place was the hood of your sweatshirt.',
            },
            {
              title: 'A timeline',
              text: 'A short life has its great events: coming home, the first climb up your arm, the weekend spent behind the dishwasher.',
            },
            {
              title: 'Candles and memories',
              text: 'The neighbor who did the vacation feeding can light a candle or write a few lines without making an account.',
            },
            {
              title: 'A choice of who sees it',
              text: 'Keep the page to yourself, with [letters that only you can open](/letters), share it by link, or make it public. You can [change your mind](/memorial-page-privacy) whenever you like.',
            },
          ],
        },
      ],
    },
    {
      heading: 'When it keeps happening',
      blocks: [
        'People who love rats and hamsters say goodbye often, and practice does not seem to help much. You may want another by Saturday. You may decide you cannot do this every couple of years. Either is a fair answer. If there have been several, write down each name with one thing that only that animal did, while you can still tell the stories apart.',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Give a small life its own page',
    text: 'A name and three sentences will do. Add the rest as it comes back to you.',
    buttons: [{ label: 'Create a free memorial', to: '/register' }],
  },
});
