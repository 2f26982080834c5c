import { useEffect, useEffectEvent } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import type { TributeSnapshot } from '../tribute-reply';
import { connectEventStream } from './connect-event-stream';

/** For a page with pictures and no tributes. Calls `onRemoval` if a picture has gone since `loaded`. */
export function useMediaRemovals(memorialId: string, loaded: number, onRemoval: () => void): void {
  const onSnapshot = useEffectEvent(({ mediaRemovals }: TributeSnapshot) => {
    if (mediaRemovals > loaded) onRemoval();
  });
  useEffect(
    () =>
      connectEventStream(memorialPath(memorialId, 'live'), {
        events: {
          snapshot(snapshot: TributeSnapshot) {
            onSnapshot(snapshot);
          },
        },
        onNotFound: () => undefined,
      }),
    [memorialId],
  );
}
