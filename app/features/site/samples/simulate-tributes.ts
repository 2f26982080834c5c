import type { OfferingCounts } from '~/features/tributes/candles-and-flowers/offering';
import type { SendTribute } from '~/features/tributes/tribute-reply';
import { randomId } from '~/lib/browser/random-id';
import { timestamp } from '~/lib/dates/time';

/** Replies as the server would, without making a request. */
export function simulateTributes(counts: OfferingCounts, memoryCount: number): SendTribute {
  const totals = { ...counts };
  let count = memoryCount;
  return ({ intent, name = '', text = '' }) => {
    if (intent === 'memory') {
      const id = randomId();
      return Promise.resolve({
        change: {
          id,
          count: ++count,
          memory: { id, name, text, status: 'approved', createdAt: timestamp() },
        },
      });
    }
    totals[intent === 'candle' ? 'candles' : 'flowers'] += 1;
    return Promise.resolve({ counts: { ...totals } });
  };
}
