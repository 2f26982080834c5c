import { useCallback, useState } from 'react';
import type { OfferingCounts } from './candles-and-flowers/offering';
import { newestFirst, type Memory, type Wall } from './memories/memory';
import type { SendTribute, TributeSnapshot, TributeReply } from './tribute-reply';

export interface Tributes {
  counts: OfferingCounts;
  wall: Wall;
  send: SendTribute;
  addOlder: (page: Wall) => void;
  /** Live updates have ended, because the viewer may no longer open the page. */
  stopped?: boolean;
}

interface TributeState extends Tributes {
  apply: (reply: TributeReply) => void;
  replaceWall: (wall: Wall) => void;
}

/**
 * Holds the counts and the wall in state, so that they update without a reload that would lose a half-written
 * memory.
 */
export function useTributes(initial: TributeSnapshot, deliver: SendTribute): TributeState {
  const [counts, setCounts] = useState(initial.counts);
  const [wall, setWall] = useState(initial.wall);

  const apply = useCallback(({ counts: received, change }: TributeReply) => {
    // Counts only increase, so the larger value is the newer one, whatever order the responses arrive in.
    if (received)
      setCounts((now) => ({
        candles: Math.max(now.candles, received.candles),
        flowers: Math.max(now.flowers, received.flowers),
      }));
    if (!change) return;
    setWall((now) => ({
      ...now,
      count: change.count,
      memories: change.memory
        ? merge(now.memories, [change.memory])
        : now.memories.filter(({ id }) => id !== change.id),
    }));
  }, []);

  const replaceWall = useCallback((fresh: Wall) => {
    setWall({ ...fresh, memories: merge([], fresh.memories) });
  }, []);

  return {
    counts,
    wall,
    apply,
    replaceWall,
    async send(form, attached) {
      const reply = await deliver(form, attached);
      apply(reply);
      return reply;
    },
    addOlder(page) {
      setWall((now) => ({ ...now, ...page, memories: merge(now.memories, page.memories) }));
    },
  };
}

function merge(shown: Memory[], more: Memory[]): Memory[] {
  const memories = new Map(shown.map((memory) => [memory.id, memory]));
  // `mine` is kept when the update came from a stream that did not know the writer.
  for (const memory of more) memories.set(memory.id, { mine: memories.get(memory.id)?.mine, ...memory });
  return [...memories.values()].sort(newestFirst);
}
