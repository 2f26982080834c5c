import type { OfferingKind } from '~/features/tributes/candles-and-flowers/offering';
import type { Wall } from '~/features/tributes/memories/memory';
import type { SampleId } from './sample-ids';
import { sampleStories } from './sample-stories.server';

/** Newest first. Everyone here is invented, and each page says so. */
const dedications: Record<SampleId, [name: string, offering: OfferingKind, line?: string][]> = {
  'sample-bella': [
    ['Nell', 'candle', 'Sleep in the sun, Bella.'],
    ['Grandpa', 'candle'],
    ['Priya', 'flower', 'For the queen of the windowsill.'],
    ['Aunt Ro', 'candle'],
    ['Dr. Okafor', 'candle', 'Our most opinionated patient.'],
  ],
  'sample-max': [
    ['June', 'candle', 'Run on, good boy.'],
    ['Grandpa', 'candle'],
    ['Theo', 'candle', 'I found your ball under the porch.'],
    ['Dr. Amin', 'flower'],
    ['Rosa', 'candle', 'The morning walk is not the same.'],
    ['Sam', 'flower'],
  ],
  'sample-buddy': [
    ['Marta', 'candle', 'Thank you for every step.'],
    ['Ben', 'flower'],
    ['Uncle Lou', 'candle', 'Keep the big stick, friend.'],
    ['Ines', 'candle'],
  ],
  'sample-clementine': [
    ['Nana', 'love', 'I am growing you more parsley.'],
    ['Wren', 'love', 'Home on Friday. Stay out of my room.'],
    ['Mr. Adeyemi', 'love'],
    ['Uncle Pete', 'love', 'No hard feelings about the shoelaces.'],
    ['Cousin Ada', 'love'],
  ],
};

export function sampleDedications(id: SampleId): Wall {
  const day = sampleStories[id].memories[0]?.day ?? '';
  return {
    count: dedications[id].length,
    older: null,
    memories: dedications[id].map(([name, offering, text = ''], index) => ({
      ...{ id: `light-${index}`, name, offering, text },
      createdAt: `${day}T12:${59 - index}:00.000Z`,
      status: 'approved',
    })),
  };
}
