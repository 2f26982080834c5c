import { useEffect, useState } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import { memoryLists } from '../memories/memory';
import type { TributeSnapshot, WallChange } from '../tribute-reply';
import type { TributePage } from '../tribute-sender';
import {
  applyAnswers,
  applyChange,
  raiseCounts,
  replaceList,
  setThanks,
  tributeState,
  useTributeState,
} from '../tribute-store';
import { connectEventStream } from './connect-event-stream';
import { refetchOlderPages } from './refetch-older-pages';
import { refreshAfterRemovals } from './refresh-after-removals';

/**
 * Keeps the page up to date as other people add to it. One island calls this for all. Returns whether updates have
 * ended, because the viewer may no longer open the page.
 */
export function useLiveTributes({ memorialId, isSample }: TributePage): boolean {
  const [stopped, setStopped] = useState(false);
  // Writing for the first time sets the writer cookie, and the stream must reconnect to send it.
  const timesWritten = useTributeState('timesWritten', 0);

  useEffect(() => {
    if (isSample) return;
    return connectEventStream(memorialPath(memorialId, 'live'), {
      events: {
        async snapshot(snapshot: TributeSnapshot, signal) {
          setStopped(false);
          raiseCounts(snapshot.counts);
          for (const list of memoryLists) {
            const shown = (): TributeSnapshot['wall'] | undefined => tributeState()[list];
            replaceList(list, await refetchOlderPages(memorialId, list, snapshot[list], shown, signal));
          }
          await refreshAfterRemovals(snapshot);
        },
        counts: raiseCounts,
        answers: applyAnswers,
        thanks: setThanks,
        changes(changes: WallChange[]) {
          for (const change of changes) applyChange('wall', change);
        },
        dedications(changes: WallChange[]) {
          for (const change of changes) applyChange('dedications', change);
        },
      },
      onNotFound() {
        setStopped(true);
      },
    });
  }, [memorialId, isSample, timesWritten]);

  return stopped;
}
