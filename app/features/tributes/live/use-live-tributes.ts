import { useEffect, useEffectEvent, useState } from 'react';
import { href } from 'react-router';
import type { OfferingCounts } from '../candles-and-flowers/offering';
import { sendTributeTo } from '../send-tribute';
import type { TributeSnapshot, WallChange } from '../tribute-reply';
import { useTributes, type Tributes } from '../use-tributes';
import { connectEventStream } from './connect-event-stream';
import { refetchOlderPages } from './refetch-older-pages';
import { useReloadOnMediaRemoval } from './use-reload-on-media-removal';

/** A real memorial's tributes, updated from the event stream as other people add theirs. */
export function useLiveTributes(memorialId: string, initial: TributeSnapshot): Tributes {
  const tributes = useTributes(initial, sendTributeTo(memorialId));
  const { apply, replaceWall } = tributes;
  const [stopped, setStopped] = useState(false);
  // Sharing a first memory sets the writer cookie, and the stream must reconnect to send it.
  const [memoriesSent, setMemoriesSent] = useState(0);
  const shown = useEffectEvent(() => tributes.wall);
  const reloadIfBehind = useEffectEvent(useReloadOnMediaRemoval(initial.mediaRemovals ?? 0));

  useEffect(
    () =>
      connectEventStream(href('/memorial/:id/live', { id: memorialId }), {
        events: {
          async snapshot(snapshot: TributeSnapshot, signal) {
            const { counts, wall } = snapshot;
            reloadIfBehind(snapshot);
            setStopped(false);
            apply({ counts });
            replaceWall(await refetchOlderPages(memorialId, wall, () => shown(), signal));
          },
          counts(counts: OfferingCounts) {
            apply({ counts });
          },
          changes(changes: WallChange[]) {
            for (const change of changes) apply({ change });
          },
        },
        onNotFound() {
          setStopped(true);
        },
      }),
    [memorialId, memoriesSent, apply, replaceWall],
  );

  return {
    ...tributes,
    stopped,
    async send(form, attached) {
      const reply = await tributes.send(form, attached);
      if (form.intent === 'memory' && reply.change) setMemoriesSent((sent) => sent + 1);
      return reply;
    },
  };
}
