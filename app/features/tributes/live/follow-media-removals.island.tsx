import { useEffect } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import { connectEventStream } from './connect-event-stream';
import { refreshAfterRemovals } from './refresh-after-removals';

/** For a page with pictures and no tributes. */
export default function FollowMediaRemovals({ memorialId }: { memorialId: string }): null {
  useEffect(
    () =>
      connectEventStream(memorialPath(memorialId, 'live'), {
        events: { snapshot: refreshAfterRemovals },
        onNotFound: () => undefined,
      }),
    [memorialId],
  );
  return null;
}
