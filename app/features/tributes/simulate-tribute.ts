import { randomId } from '~/lib/browser/random-id';
import { timestamp } from '~/lib/dates/time';
import type { Memory, MemoryList } from './memories/memory';
import type { TributeReply } from './tribute-reply';
import { tributeState } from './tribute-store';

/** For a sample: replies as the server would, without making a request. */
export function simulateTribute(
  list: MemoryList,
  { intent, name = '', text = '', offering, memory: removed }: Record<string, string>,
): TributeReply {
  const { counts = { candles: 0, flowers: 0 }, [list]: shown } = tributeState();
  if (intent === 'candle') return { counts: { ...counts, candles: counts.candles + 1 } };
  if (intent === 'flower') return { counts: { ...counts, flowers: counts.flowers + 1 } };
  if (intent === 'send-love') return { counts: { ...counts, love: (counts.love ?? 0) + 1 } };
  if (removed) return { change: { id: removed, memory: null, count: (shown?.count ?? 1) - 1 } };

  const id = randomId();
  const memory: Memory = { id, name, text, status: 'approved', createdAt: timestamp() };
  if (offering) Object.assign(memory, { offering, mine: true });
  return { change: { id, memory, count: (shown?.count ?? 0) + 1 } };
}
