import { t } from '@lingui/core/macro';
import type { OfferingKind } from '~/features/tributes/candles-and-flowers/offering';
import type { Wall } from '~/features/tributes/memories/memory';
import type { SampleId } from './sample-ids';
import { sampleStories } from './sample-stories.server';

/** Newest first. Everyone here is invented, and each page says so. */
function dedications(): Record<SampleId, [name: string, offering: OfferingKind, line?: string][]> {
  return {
    'sample-bella': [
      [
        t({
          message: 'Nell',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
        t({
          message: 'Sleep in the sun, Bella.',
          comment: 'Sample page of Bella, a female cat who has died.',
        }),
      ],
      [
        t({
          message: 'Grandpa',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
      ],
      [
        t({
          message: 'Priya',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'flower',
        t({
          message: 'For the queen of the windowsill.',
          comment: 'Sample page of Bella, a female cat who has died.',
        }),
      ],
      [
        t({
          message: 'Aunt Ro',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
      ],
      [
        t({
          message: 'Dr. Okafor',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
        t({
          message: 'Our most opinionated patient.',
          comment: 'Sample page of Bella, a female cat who has died.',
        }),
      ],
    ],
    'sample-max': [
      [
        t({
          message: 'June',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
        t({ message: 'Run on, good boy.', comment: 'Sample page of Max, a male dog who has died.' }),
      ],
      [
        t({
          message: 'Grandpa',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
      ],
      [
        t({
          message: 'Theo',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
        t({
          message: 'I found your ball under the porch.',
          comment: 'Sample page of Max, a male dog who has died.',
        }),
      ],
      [
        t({
          message: 'Dr. Amin',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'flower',
      ],
      [
        t({
          message: 'Rosa',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
        t({
          message: 'The morning walk is not the same.',
          comment: 'Sample page of Max, a male dog who has died.',
        }),
      ],
      [
        t({ message: 'Sam', comment: 'An invented person on a sample page. Spell names as in its stories.' }),
        'flower',
      ],
    ],
    'sample-buddy': [
      [
        t({
          message: 'Marta',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
        t({
          message: 'Thank you for every step.',
          comment: 'Sample page of Buddy, a male dog who has died.',
        }),
      ],
      [
        t({ message: 'Ben', comment: 'An invented person on a sample page. Spell names as in its stories.' }),
        'flower',
      ],
      [
        t({
          message: 'Uncle Lou',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
        t({
          message: 'Keep the big stick, friend.',
          comment: 'Sample page of Buddy, a male dog who has died.',
        }),
      ],
      [
        t({
          message: 'Ines',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'candle',
      ],
    ],
    'sample-clementine': [
      [
        t({
          message: 'Nana',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'love',
        t({
          message: 'I am growing you more parsley.',
          comment: 'Sample page of Clementine, a living female rabbit.',
        }),
      ],
      [
        t({
          message: 'Wren',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'love',
        t({
          message: 'Home on Friday. Stay out of my room.',
          comment: 'Sample page of Clementine, a living female rabbit.',
        }),
      ],
      [
        t({
          message: 'Mr. Adeyemi',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'love',
      ],
      [
        t({
          message: 'Uncle Pete',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'love',
        t({
          message: 'No hard feelings about the shoelaces.',
          comment: 'Sample page of Clementine, a living female rabbit.',
        }),
      ],
      [
        t({
          message: 'Cousin Ada',
          comment: 'An invented person on a sample page. Spell names as in its stories.',
        }),
        'love',
      ],
    ],
  };
}

export function sampleDedications(id: SampleId): Wall {
  const lines = dedications()[id];
  const day = sampleStories()[id].memories[0]?.day ?? '';
  return {
    count: lines.length,
    older: null,
    memories: lines.map(([name, offering, text = ''], index) => ({
      ...{ id: `light-${index}`, name, offering, text },
      createdAt: `${day}T12:${59 - index}:00.000Z`,
      status: 'approved',
    })),
  };
}
