import { useState } from 'react';

interface SteadyQueue<Item> {
  queue: Item[];
  /** Keeps this item in the queue even after it has left `current`. */
  hold: (id: string) => void;
}

/**
 * The items of `current` that have been waiting at any time, in the order in which they were first shown. So
 * neither a decision nor a new arrival moves an unread memory under someone's finger.
 */
export function useSteadyQueue<Item extends { id: string }>(
  current: Item[],
  isWaiting: (item: Item) => boolean,
): SteadyQueue<Item> {
  const [seen, setSeen] = useState(() => current.filter(isWaiting));
  const [held, setHeld] = useState<string[]>([]);
  const arrived = current.filter((item) => isWaiting(item) && !seen.some(({ id }) => id === item.id));
  if (arrived.length > 0) setSeen([...seen, ...arrived]);

  return {
    queue: seen.flatMap(
      (item) => current.find(({ id }) => id === item.id) ?? (held.includes(item.id) ? item : []),
    ),
    hold(id) {
      setHeld((ids) => [...ids, id]);
    },
  };
}
