import { useCallback, useState } from 'react';
import { newestFirst, type Memory, type Wall } from './memory';
import type { Counts } from './offering';
import type { SendTribute, TributeReply } from './tribute-reply';

export interface Tributes {
  counts: Counts;
  wall: Wall;
  send: SendTribute;
  addOlder: (page: Wall) => void;
}

/** The counts and the wall as they change, without loading the page again over something half written. */
export function useTributes(initial: { counts: Counts; wall: Wall }, deliver: SendTribute): Tributes {
  const [counts, setCounts] = useState(initial.counts);
  const [wall, setWall] = useState(initial.wall);

  const apply = useCallback(({ counts: heard, change }: TributeReply) => {
    // Counts only rise, so the larger is the newer whichever answer came first.
    if (heard)
      setCounts((now) => ({
        candles: Math.max(now.candles, heard.candles),
        flowers: Math.max(now.flowers, heard.flowers),
      }));
    if (!change) return;
    setWall((now) => ({
      ...now,
      count: change.count,
      memories: merge(
        now.memories.filter(({ id }) => id !== change.id),
        change.memory ? [change.memory] : [],
      ),
    }));
  }, []);

  return {
    counts,
    wall,
    async send(form) {
      const reply = await deliver(form);
      apply(reply);
      return reply;
    },
    addOlder(page) {
      setWall((now) => ({ ...page, memories: merge(now.memories, page.memories) }));
    },
  };
}

function merge(shown: Memory[], more: Memory[]): Memory[] {
  return [...new Map([...shown, ...more].map((memory) => [memory.id, memory])).values()].sort(newestFirst);
}
