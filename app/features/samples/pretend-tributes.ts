import type { Counts } from '~/features/tributes/offering';
import type { SendTribute } from '~/features/tributes/tribute-reply';
import { randomId } from '~/lib/random-id';
import { timestamp } from '~/lib/time';

/** Replies as the server would, without making a request. */
export function pretendTributes(counts: Counts, memoryCount: number): SendTribute {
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
