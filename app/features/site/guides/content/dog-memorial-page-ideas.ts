import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'dog-memorial-page-ideas',
  title: 'What to put on your dog’s memorial page',
  label: t`Dog memorial page ideas`,
  searchTitle: 'Dog Memorial Page Ideas: Photos, Captions and More',
  description: t`Ten photos to look for, captions that bring them to life, the details worth recording, and how to ask others for their memories of your dog.`,
  keywords: [
    'dog memorial page ideas',
    'online dog memorial',
    'dog memorial photo captions',
    'dog tribute page',
  ],
  topic: 'pawlight',
  theme: 'beige',
  animal: 'dog',
  lead: 'A good page lets someone who never met your dog feel that they would know them in the park. That takes less than you might think: a handful of pictures that differ from one another, and the small facts that only your household knows.',
  sections: [
    {
      heading: 'Ten photos to look for',
      blocks: [
        'You probably have hundreds of your dog asleep. Searching for one kind of picture at a time is less overwhelming than trying to pick the best. Skip any you do not have.',
        {
          checklist: [
            '**The face you saw most.** Looking up at you, expecting something. Put this one first.',
            '**The first week.** The puppy on the kitchen floor, or the picture from the shelter’s listing.',
            '**Full speed.** Ears everywhere, no feet on the ground.',
            '**The crime scene.** The cushion, the stuffing, the suspect.',
            '**Wet.** By choice or in the bathtub.',
            '**At their post.** The window or the stair from which the street was supervised.',
            '**With a friend.** Another dog, a grandparent, the cat who put up with it.',
            '**One small part.** The crooked ear, the spotted belly, a paw in your palm.',
            '**Lately.** An old face is worth keeping. Pictures from the last day can stay yours alone.',
            '**With you.** Include it even if you dislike how you look. See how the dog is looking at you.',
          ],
        },
        'Zoom in on the collar before you share a close-up. The tag may show your phone number or address.',
      ],
    },
    {
      heading: 'Captions that add something',
      blocks: [
        'Everyone can see that it is a dog on a beach. Tell them what happened just before, or just after, or what was going on outside the frame. Here are some made-up ones to show the difference.',
        {
          table: {
            columns: ['First try', 'With the story put in'],
            rows: [
              ['At the beach', 'Her first sight of the ocean. She tried to drink it.'],
              ['Such a good boy', 'Sitting beautifully, because there is cheese on top of the camera.'],
              ['Christmas', 'He opened his own present and then three of ours.'],
              ['With Dad', 'With the man who said we were not getting a dog.'],
              ['Last fall', 'The pond was too far by then, so we took the wagon.'],
            ],
          },
        },
      ],
    },
    {
      heading: 'Beyond the pictures',
      blocks: [
        'On {site}, a section you leave empty is not shown, so a short page still looks finished. Come back to these when you have the heart for it.',
        {
          cards: [
            {
              title: 'Favorite things',
              text: 'Be exact. Lots of dogs like a toy, but only yours had the remaining half of a rubber chicken named Gerald.',
              points: [
                'The treat that worked when nothing else did',
                'The best friend, of any species',
                'The place that started the whining a mile away',
              ],
            },
            {
              title: 'A timeline',
              text: 'Five or six moments will do. Choose the ones your dog would have counted as news.',
              points: ['Came home', 'Learned to swim', 'Met the baby, and found out about high chairs'],
            },
            {
              title: 'Sound and video',
              text: 'Play your old clips with the volume up, even those of something else. Your dog is often in the background.',
              points: [
                'Nails on the hall floor',
                'The bark kept for deliveries',
                'The long groan on lying down',
              ],
            },
            {
              title: 'The things you might forget',
              text: 'They seem too obvious to write down, which is how they slip away.',
              points: [
                'Every word they understood',
                'What the top of their head smelled like',
                'The spot that made the back leg go',
              ],
            },
          ],
        },
        'For the tribute itself, you might [write your dog a private letter](/letters) and borrow the best paragraph. We have [an outline in five parts](/in-memory-of-my-dog).',
      ],
    },
    {
      heading: 'Ask the people who knew another side',
      blocks: [
        'Your dog had a social life. The sitter, the groomer and your former roommate may each have pictures you have never seen, and a new picture is a rare thing now. Ask soon, before phones are replaced. A narrow question gets more answers than a general invitation.',
        {
          wording: [
            {
              when: 'To the sitter or daycare',
              text: 'I am putting together a page for [name]. Do you have any photos from your days together? I would also love to know what went on after I drove away.',
            },
            {
              when: 'To family',
              text: 'Here is the page for [name]: [link]. Would you add the worst thing you ever saw that dog get away with? Two sentences is plenty.',
            },
            {
              when: 'To someone from years ago',
              text: 'You knew [name] as a young dog, and hardly anyone around me now did. If you remember anything from that time, I would be so glad to have it.',
            },
          ],
        },
        'Visitors can leave a memory without making an account, and you can choose to read each one before it appears.',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Start with the face',
    text: 'The other nine photos can wait until you find them.',
    buttons: [{ label: 'Start your dog’s page', to: '/register' }],
  },
});
