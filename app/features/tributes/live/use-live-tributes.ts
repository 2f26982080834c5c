import { useEffect, useEffectEvent, useState } from 'react';
import { followEvents } from '~/lib/follow-events';
import type { Counts } from '../offering';
import { sendTributeTo } from '../send-tribute';
import type { Snapshot, WallChange } from '../tribute-reply';
import { useTributes, type Tributes } from '../use-tributes';
import { catchUp } from './catch-up';

/** A real memorial's tributes, updated from the event stream as other people add theirs. */
export function useLiveTributes(memorialId: string, initial: Snapshot): Tributes {
  const tributes = useTributes(initial, sendTributeTo(memorialId));
  const { apply, replaceWall } = tributes;
  const [stopped, setStopped] = useState(false);
  // Sharing a first memory sets the writer cookie, and the stream must reconnect to send it.
  const [memoriesSent, setMemoriesSent] = useState(0);
  const shown = useEffectEvent(() => tributes.wall);

  useEffect(
    () =>
      followEvents(`/memorial/${memorialId}/live`, {
        events: {
          async snapshot({ counts, wall }: Snapshot, signal) {
            setStopped(false);
            apply({ counts });
            replaceWall(await catchUp(memorialId, wall, () => shown(), signal));
          },
          counts(counts: Counts) {
            apply({ counts });
          },
          changes(changes: WallChange[]) {
            for (const change of changes) apply({ change });
          },
        },
        onRefused() {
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
