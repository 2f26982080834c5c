import { setImmediate } from 'node:timers/promises';

const lastTurns = new Map<string, Promise<void>>();

/**
 * Resolves for one of a group's callers in each turn of the event loop. A hundred uploads to one memorial then take
 * as much of the server's own thread as one upload to another. Nothing is held between turns, so a sender who stalls
 * keeps nobody waiting.
 */
export function nextTurnOf(group: string): Promise<void> {
  const turn = (lastTurns.get(group) ?? Promise.resolve()).then(async () => {
    await setImmediate();
    if (lastTurns.get(group) === turn) lastTurns.delete(group);
  });
  lastTurns.set(group, turn);
  return turn;
}

/** A step for `pipeline` that passes on each chunk in a turn of its own. */
export function inTurnsOf(group: string): <Chunk>(chunks: AsyncIterable<Chunk>) => AsyncIterable<Chunk> {
  return async function* (chunks) {
    for await (const chunk of chunks) {
      await nextTurnOf(group);
      yield chunk;
    }
  };
}
