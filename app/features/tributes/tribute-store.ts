import { useLayoutEffect, useSyncExternalStore } from 'react';
import type { OfferingCounts, OfferingKind } from './candles-and-flowers/offering';
import {
  hasWaiting,
  newestFirst,
  type Memory,
  type MemoryList,
  type Wall,
  type WayToAdd,
} from './memories/memory';
import type { WallChange } from './tribute-reply';

// What a memorial's islands share. It lives only in the browser: the server renders each island from its props.

interface TributeState extends Record<MemoryList, Wall> {
  counts: OfferingCounts;
  /** The kinds that this browser has left, by memorial. */
  own: Record<string, OfferingKind[]>;
  /** How many times this viewer has written, which may have set their cookie. */
  timesWritten: number;
  /** The name that they last signed with, for the page's other forms. */
  writerName: string;
  /** What they last chose to add, at the top of the page. Each choice is a new object. */
  chosen: { way: WayToAdd };
  /** A half-written reply whose memory has gone, for the wall's form to take. */
  strandedReply: string;
}

let state: Partial<TributeState> = {};
let pagesLeft = 0;
const watchers = new Set<() => void>();

export function tributeState(): Partial<TributeState> {
  return state;
}

export function setTributeState(changes: Partial<TributeState>): void {
  state = { ...state, ...changes };
  for (const watcher of watchers) watcher();
}

/** For one island to call. The router may show another memorial next, in the same document. */
export function useForgetTributesOnLeaving(): void {
  useLayoutEffect(
    () => () => {
      state = {};
      pagesLeft += 1;
    },
    [],
  );
}

/** Call it before a request, and ask its result after, so that a late reply never lands on another memorial's page. */
export function watchForLeaving(): () => boolean {
  const before = pagesLeft;
  return () => pagesLeft !== before;
}

/** `initial` is what the server rendered. It stands until something newer is known. */
export function useTributeState<Key extends keyof TributeState>(
  key: Key,
  initial: TributeState[Key],
): TributeState[Key] {
  useLayoutEffect(() => {
    if (state[key] === undefined) setTributeState({ [key]: initial });
  }, [key, initial]);
  return useSelectedTributes<TributeState[Key]>((now) => now[key], initial);
}

export function useSelectedTributes<Value>(
  select: (now: Partial<TributeState>) => Value | undefined,
  initial: Value,
): Value {
  return (
    useSyncExternalStore(
      watch,
      () => select(state),
      () => undefined,
    ) ?? initial
  );
}

/** Counts only increase, so the larger value is the newer one, whatever order the responses arrive in. */
export function raiseCounts({ candles, flowers, love = 0 }: OfferingCounts): void {
  const now = state.counts ?? { candles, flowers };
  setTributeState({
    counts: {
      candles: Math.max(now.candles, candles),
      flowers: Math.max(now.flowers, flowers),
      love: Math.max(now.love ?? 0, love),
    },
  });
}

export function applyChange(list: MemoryList, { id, memory, count }: WallChange): void {
  const now = state[list];
  if (!now) return;
  const memories = memory ? merge(now.memories, [memory]) : now.memories.filter((other) => other.id !== id);
  setTributeState({ [list]: { ...now, count, memories } });
}

/** A memory on a page that was never loaded stays out of the list, unless one of its replies is waiting. */
export function applyAnswers(memory: Memory): void {
  const { wall } = state;
  if (wall && (hasWaiting(memory) || wall.memories.some(({ id }) => id === memory.id)))
    applyChange('wall', { id: memory.id, memory, count: wall.count });
}

export function setThanks(thanks: Memory | null): void {
  if (state.wall) setTributeState({ wall: { ...state.wall, thanks: thanks ?? undefined } });
}

export function addOlderPage(list: MemoryList, page: Wall): void {
  const memories = merge(state[list]?.memories ?? [], page.memories);
  setTributeState({ [list]: { ...state[list], ...page, memories } });
}

export function replaceList(list: MemoryList, fresh: Wall): void {
  setTributeState({ [list]: { ...fresh, memories: merge([], fresh.memories) } });
}

function merge(shown: Memory[], more: Memory[]): Memory[] {
  const memories = new Map(shown.map((memory) => [memory.id, memory]));
  // `mine` is kept when the update came from a stream that did not know the writer.
  for (const memory of more) memories.set(memory.id, { mine: memories.get(memory.id)?.mine, ...memory });
  return [...memories.values()].sort(newestFirst);
}

function watch(onChange: () => void): () => void {
  watchers.add(onChange);
  return () => {
    watchers.delete(onChange);
  };
}
