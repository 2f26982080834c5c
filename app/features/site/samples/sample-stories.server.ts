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
export const sampleStories: Record<SampleId, SampleStory> = {
  'sample-bella': {
    tribute:
      'Bella came out from under the porch one wet July and decided that we would do. For fifteen years she ran the house from the kitchen windowsill, and slept on whatever we most needed to wear.\n\nShe was not a lap cat, except on bad days. She always knew which ones they were.',
    morePictures: [
      samplePicture('bella-kitten', 900, 900),
      samplePicture('bella-asleep', 1200, 800),
      samplePicture('bella-window', 800, 1000),
    ],
    favorites: {
      toy: 'The blue wool, whatever it was meant to become',
      treat: 'The water from the tuna can',
      friend: 'Grandpa, who claimed not to like cats',
      place: 'Warm laundry',
    },
    counts: { candles: 36, flowers: 19 },
    memories: [
      { name: 'Grandpa', text: 'I still leave the left side of the armchair free.', day: '2023-12-03' },
      {
        name: 'Priya, next door',
        text: 'I fed her for two weeks one summer. She supervised every spoonful, and on the last day she let me touch her head.',
        day: '2023-11-22',
      },
      {
        name: 'Nell',
        text: 'She sat on my homework from second grade to college. I could not have done it without her, though I might have done it faster.',
        day: '2023-11-20',
      },
    ],
  },
  'sample-max': {
    tribute:
      'Max knew the sound of our car from two streets away. He never learned to bring the ball back, and we never minded. He saw two children through their first steps by standing very still and letting them hold on.\n\nThe hallway is very quiet now. Thank you for every welcome home, old friend.',
    morePictures: [
      samplePicture('max-puppy', 800, 1000),
      samplePicture('max-beach', 1200, 800),
      samplePicture('max-walk', 1200, 800),
    ],
    favorites: {
      toy: 'One particular tennis ball, long past yellow',
      treat: 'Toast crusts, under the table',
      friend: 'Theo, from the day he came home',
      place: 'The beach at low tide',
    },
    counts: { candles: 48, flowers: 21 },
    memories: [
      {
        name: 'Aunt Jo',
        text: 'He met me at the gate with a shoe every single time. Never once was it mine.',
        day: '2024-01-14',
      },
      {
        name: 'Dan, your mail carrier',
        text: 'Nine years on this route, and he was the only one who was glad to see the bills.',
        day: '2024-01-09',
      },
      {
        name: 'Theo, age 8',
        text: 'You were the best at hide and seek because your tail always told me where you were.',
        day: '2024-01-07',
      },
    ],
  },
  'sample-buddy': {
    tribute:
      'The shelter guessed that Buddy was three, and mostly terrier. He spent his first week behind the sofa and the next nine years making up for it.\n\nHe weighed fourteen pounds and never met a stick too big to bring home. He got me out of the door on mornings when nothing else could have. I walk our trail most days, and I still slow down at his tree.',
    morePictures: [
      samplePicture('buddy-stick', 1200, 800),
      samplePicture('buddy-snow', 900, 900),
      samplePicture('buddy-porch', 1200, 800),
    ],
    favorites: {
      toy: 'Any stick longer than he was',
      treat: 'Cheese, heard from three rooms away',
      friend: 'Olive, the greyhound up the road',
      place: 'The sunny end of the porch',
    },
    counts: { candles: 27, flowers: 33 },
    memories: [
      {
        name: 'Marcus',
        text: 'Olive still stops at your gate and waits. So we both stand there for a minute.',
        day: '2024-09-12',
      },
      {
        name: 'Ruth, from the shelter',
        text: 'I remember the frightened little dog in kennel six. Your holiday card with him in that scarf is still on our wall.',
        day: '2024-09-04',
      },
    ],
  },
  'sample-clementine': {
    tribute:
      'Clementine weighs four pounds and is in charge. She has one ear for listening and one for decoration. She can hear a banana from the far end of the garden, but has never once heard the word “no.”\n\nEvery evening she pushes her head under the nearest hand and waits. Whatever we were doing, it turns out that it can be done later.',
    morePictures: [
      samplePicture('clementine-flowerpot', 900, 900),
      samplePicture('clementine-leap', 1200, 800),
      samplePicture('clementine-books', 1200, 800),
    ],
    favorites: {
      toy: 'The box that her real toy came in',
      treat: 'Nana’s parsley, stem first',
      friend: 'Wren, who does her homework on the floor',
      place: 'The patch of sun on the green rug',
    },
    counts: { candles: 0, flowers: 0, love: 31 },
    memories: [
      {
        name: 'Nana',
        text: 'When I call on Sundays, they put the phone on the rug. She does not say much, but I can hear her eating, and I feel I have been told the news.',
        day: '2025-05-11',
      },
      {
        name: 'Mr. Adeyemi, next door',
        text: 'I plant one row of lettuce for us and one along the fence. We have never discussed it.',
        day: '2025-05-04',
      },
      {
        name: 'Wren',
        text: 'She really did eat my homework. I brought in what was left, and my teacher has it pinned up by her desk.',
        day: '2025-04-28',
      },
    ],
  },
};
