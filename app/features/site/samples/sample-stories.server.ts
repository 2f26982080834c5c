import { t } from '@lingui/core/macro';
import type { MediaItem } from '~/features/media/media-item';
import type { Favorites } from '~/features/memorials/life/favorites';
import type { OfferingCounts } from '~/features/tributes/candles-and-flowers/offering';
import type { SampleId } from './sample-ids';
import { samplePicture } from './sample-pets';

interface SampleStory {
  tribute: string;
  morePictures: MediaItem[];
  favorites: Favorites;
  counts: OfferingCounts;
  /** Newest first. */
  memories: { name: string; text: string; day: string }[];
}

/** Every pet and person here is invented, and each page says so. */
export function sampleStories(): Record<SampleId, SampleStory> {
  return {
    'sample-bella': {
      tribute: t({
        message:
          'Bella came out from under the porch one wet July and decided that we would do. For fifteen years she ran the house from the kitchen windowsill, and slept on whatever we most needed to wear.\n\nShe was not a lap cat, except on bad days. She always knew which ones they were.',
        comment: 'Sample page of Bella, a female cat who has died.',
      }),
      morePictures: [
        samplePicture('bella-kitten', 900, 900),
        samplePicture('bella-asleep', 1200, 800),
        samplePicture('bella-window', 800, 1000),
      ],
      favorites: {
        toy: t({
          message: 'The blue wool, whatever it was meant to become',
          comment: 'Sample page of Bella, a female cat who has died. Favorite toy.',
        }),
        treat: t({
          message: 'The water from the tuna can',
          comment: 'Sample page of Bella, a female cat who has died. Favorite treat.',
        }),
        friend: t({
          message: 'Grandpa, who claimed not to like cats',
          comment: 'Sample page of Bella, a female cat who has died. Best friend.',
        }),
        place: t({
          message: 'Warm laundry',
          comment: 'Sample page of Bella, a female cat who has died. Favorite place.',
        }),
      },
      counts: { candles: 36, flowers: 19 },
      memories: [
        {
          name: t({
            message: 'Grandpa',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message: 'I still leave the left side of the armchair free.',
            comment: 'Sample page of Bella, a female cat who has died.',
          }),
          day: '2023-12-03',
        },
        {
          name: t({
            message: 'Priya, next door',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message:
              'I fed her for two weeks one summer. She supervised every spoonful, and on the last day she let me touch her head.',
            comment: 'Sample page of Bella, a female cat who has died.',
          }),
          day: '2023-11-22',
        },
        {
          name: t({
            message: 'Nell',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message:
              'She sat on my homework from second grade to college. I could not have done it without her, though I might have done it faster.',
            comment: 'Sample page of Bella, a female cat who has died.',
          }),
          day: '2023-11-20',
        },
      ],
    },
    'sample-max': {
      tribute: t({
        message:
          'Max knew the sound of our car from two streets away. He never learned to bring the ball back, and we never minded. He saw two children through their first steps by standing very still and letting them hold on.\n\nThe hallway is very quiet now. Thank you for every welcome home, old friend.',
        comment: 'Sample page of Max, a male dog who has died.',
      }),
      morePictures: [
        samplePicture('max-puppy', 800, 1000),
        samplePicture('max-beach', 1200, 800),
        samplePicture('max-walk', 1200, 800),
      ],
      favorites: {
        toy: t({
          message: 'One particular tennis ball, long past yellow',
          comment: 'Sample page of Max, a male dog who has died. Favorite toy.',
        }),
        treat: t({
          message: 'Toast crusts, under the table',
          comment: 'Sample page of Max, a male dog who has died. Favorite treat.',
        }),
        friend: t({
          message: 'Theo, from the day he came home',
          comment: 'Sample page of Max, a male dog who has died. Best friend.',
        }),
        place: t({
          message: 'The beach at low tide',
          comment: 'Sample page of Max, a male dog who has died. Favorite place.',
        }),
      },
      counts: { candles: 48, flowers: 21 },
      memories: [
        {
          name: t({
            message: 'Aunt Jo',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message: 'He met me at the gate with a shoe every single time. Never once was it mine.',
            comment: 'Sample page of Max, a male dog who has died.',
          }),
          day: '2024-01-14',
        },
        {
          name: t({
            message: 'Dan, your mail carrier',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message: 'Nine years on this route, and he was the only one who was glad to see the bills.',
            comment: 'Sample page of Max, a male dog who has died.',
          }),
          day: '2024-01-09',
        },
        {
          name: t({
            message: 'Theo, age 8',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message: 'You were the best at hide and seek because your tail always told me where you were.',
            comment: 'Sample page of Max, a male dog who has died.',
          }),
          day: '2024-01-07',
        },
      ],
    },
    'sample-buddy': {
      tribute: t({
        message:
          'The shelter guessed that Buddy was three, and mostly terrier. He spent his first week behind the sofa and the next nine years making up for it.\n\nHe weighed fourteen pounds and never met a stick too big to bring home. He got me out of the door on mornings when nothing else could have. I walk our trail most days, and I still slow down at his tree.',
        comment: 'Sample page of Buddy, a male dog who has died.',
      }),
      morePictures: [
        samplePicture('buddy-stick', 1200, 800),
        samplePicture('buddy-snow', 900, 900),
        samplePicture('buddy-porch', 1200, 800),
      ],
      favorites: {
        toy: t({
          message: 'Any stick longer than he was',
          comment: 'Sample page of Buddy, a male dog who has died. Favorite toy.',
        }),
        treat: t({
          message: 'Cheese, heard from three rooms away',
          comment: 'Sample page of Buddy, a male dog who has died. Favorite treat.',
        }),
        friend: t({
          message: 'Olive, the greyhound up the road',
          comment: 'Sample page of Buddy, a male dog who has died. Best friend.',
        }),
        place: t({
          message: 'The sunny end of the porch',
          comment: 'Sample page of Buddy, a male dog who has died. Favorite place.',
        }),
      },
      counts: { candles: 27, flowers: 33 },
      memories: [
        {
          name: t({
            message: 'Marcus',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message: 'Olive still stops at your gate and waits. So we both stand there for a minute.',
            comment: 'Sample page of Buddy, a male dog who has died.',
          }),
          day: '2024-09-12',
        },
        {
          name: t({
            message: 'Ruth, from the shelter',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message:
              'I remember the frightened little dog in kennel six. Your holiday card with him in that scarf is still on our wall.',
            comment: 'Sample page of Buddy, a male dog who has died.',
          }),
          day: '2024-09-04',
        },
      ],
    },
    'sample-clementine': {
      tribute: t({
        message:
          'Clementine weighs four pounds and is in charge. She has one ear for listening and one for decoration. She can hear a banana from the far end of the garden, but has never once heard the word “no.”\n\nEvery evening she pushes her head under the nearest hand and waits. Whatever we were doing, it turns out that it can be done later.',
        comment: 'Sample page of Clementine, a living female rabbit.',
      }),
      morePictures: [
        samplePicture('clementine-flowerpot', 900, 900),
        samplePicture('clementine-leap', 1200, 800),
        samplePicture('clementine-books', 1200, 800),
      ],
      favorites: {
        toy: t({
          message: 'The box that her real toy came in',
          comment: 'Sample page of Clementine, a living female rabbit. Favorite toy.',
        }),
        treat: t({
          message: 'Nana’s parsley, stem first',
          comment: 'Sample page of Clementine, a living female rabbit. Favorite treat.',
        }),
        friend: t({
          message: 'Wren, who does her homework on the floor',
          comment: 'Sample page of Clementine, a living female rabbit. Best friend.',
        }),
        place: t({
          message: 'The patch of sun on the green rug',
          comment: 'Sample page of Clementine, a living female rabbit. Favorite place.',
        }),
      },
      counts: { candles: 0, flowers: 0, love: 31 },
      memories: [
        {
          name: t({
            message: 'Nana',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message:
              'When I call on Sundays, they put the phone on the rug. She does not say much, but I can hear her eating, and I feel I have been told the news.',
            comment: 'Sample page of Clementine, a living female rabbit.',
          }),
          day: '2025-05-11',
        },
        {
          name: t({
            message: 'Mr. Adeyemi, next door',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message: 'I plant one row of lettuce for us and one along the fence. We have never discussed it.',
            comment: 'Sample page of Clementine, a living female rabbit.',
          }),
          day: '2025-05-04',
        },
        {
          name: t({
            message: 'Wren',
            comment: 'An invented person on a sample page. Spell names as in its stories.',
          }),
          text: t({
            message:
              'She really did eat my homework. I brought in what was left, and my teacher has it pinned up by her desk.',
            comment: 'Sample page of Clementine, a living female rabbit.',
          }),
          day: '2025-04-28',
        },
      ],
    },
  };
}
