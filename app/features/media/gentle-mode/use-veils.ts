import { useSyncExternalStore } from 'react';
import type { MediaItem } from '../media-item';
import { isGentle, isLifted, watchVeils } from './gentle-mode';

export function useGentleMode(): boolean {
  return useSyncExternalStore(watchVeils, isGentle, () => false);
}

export function useLifted(photoId: string): boolean {
  return useSyncExternalStore(
    watchVeils,
    () => isLifted(photoId),
    () => false,
  );
}

/** Whether its veil is down. A caption can be as hard to see as its picture, so it waits too. */
export function useIsCovered(item: MediaItem | undefined): boolean {
  const gentle = useGentleMode();
  const lifted = useLifted(item?.id ?? '');
  return item !== undefined && !item.isDrawing && !lifted && (gentle || Boolean(item.veiled));
}
