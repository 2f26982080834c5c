import type { Phase } from '~/features/memorials/memorial';
import type { MemoryList } from './memories/memory';
import { sendTributeTo } from './send-tribute';
import { simulateTribute } from './simulate-tribute';
import type { SendTribute } from './tribute-reply';
import {
  applyChange,
  raiseCounts,
  setThanks,
  setTributeState,
  tributeState,
  watchForLeaving,
} from './tribute-store';

export interface TributePage {
  memorialId: string;
  petName: string;
  phase: Phase;
  /** The name that this viewer signs with, if they have given one. */
  writerName?: string;
  /** A sample sends nothing to the server. */
  isSample?: true;
}

/** Sends a form from a memorial's page, and shows the reply in every island. */
export function tributeSender({ memorialId, isSample }: TributePage, list: MemoryList): SendTribute {
  return async (form, attached) => {
    const hasLeft = watchForLeaving();
    const reply = isSample ? simulateTribute(list, form) : await sendTributeTo(memorialId)(form, attached);
    if (hasLeft()) return reply;
    if (reply.counts) raiseCounts(reply.counts);
    if (reply.change) applyChange(list, reply.change);
    if (reply.thanks !== undefined) setThanks(reply.thanks);
    if (reply.change && form.name)
      setTributeState({ writerName: form.name, timesWritten: (tributeState().timesWritten ?? 0) + 1 });
    return reply;
  };
}
