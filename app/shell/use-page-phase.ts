import { useSyncExternalStore } from 'react';
import { useMatches } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';

let chosen: Phase | null = null;
const watchers = new Set<() => void>();

/** For a form in which the phase is still being chosen. Null goes back to what the loader said. */
export function overridePagePhase(phase: Phase | null): void {
  chosen = phase;
  for (const watcher of watchers) watcher();
}

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** A route whose loader returns `pagePhase: 'living'` gets a navigation bar and a footer that say nothing of loss. */
export function usePagePhase(): Phase {
  const override = useSyncExternalStore(
    watch,
    () => chosen,
    () => null,
  );
  const data = useMatches().at(-1)?.loaderData as { pagePhase?: unknown } | null | undefined;
  return override ?? (data?.pagePhase === 'living' ? 'living' : 'memorial');
}
