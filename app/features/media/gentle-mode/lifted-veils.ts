import { useSyncExternalStore } from 'react';

/** Shared, so that a photo unveiled in the grid is also unveiled in the lightbox. Never stored. */
const lifted = new Set<string>();
const watchers = new Set<() => void>();

export function useLifted(photoId: string): boolean {
  return useSyncExternalStore(
    watch,
    () => lifted.has(photoId),
    () => false,
  );
}

export function liftVeil(photoId: string): void {
  lifted.add(photoId);
  announce();
}

export function lowerVeils(): void {
  lifted.clear();
  announce();
}

function watch(onChange: () => void): () => void {
  watchers.add(onChange);
  return () => {
    watchers.delete(onChange);
  };
}

function announce(): void {
  for (const watcher of watchers) watcher();
}
