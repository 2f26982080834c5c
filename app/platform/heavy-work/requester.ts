import { minute } from '~/lib/dates/time';

/** Whom a piece of heavy work is for, which decides its place in the queue. */
export interface Requester {
  /** Groups take turns. It is the memorial's id wherever there is one. */
  group: string;
  /** Nobody is waiting for the result. */
  background: boolean;
  /** The work is refused when this much of its group's is already waiting, or four times as much in all. */
  maxWaiting?: number;
  /** The work is refused when it has waited this long. */
  maxWait?: number;
  /** Drops the work if it has not started. */
  signal?: AbortSignal | undefined;
  /** The work is refused as soon as it does not fit beside long work, which it never interrupts. */
  onlyIfRoom?: boolean;
  /** It may hold its memory for hours. See `runLongWork`. */
  isLong?: boolean;
  /** Ends long work early. It is called, perhaps several times, when someone is waiting for that work's memory. */
  giveWay?: () => void;
}

/** For something that is made only to be sent, and so is worth nothing once its request is abandoned. */
export function forDownload(group: string, signal?: AbortSignal): Requester {
  return { group, background: false, maxWaiting: 32, maxWait: minute, signal };
}

/**
 * For an upload or an edit. It is finished even if its sender has gone, and still finds room when downloads have
 * filled theirs.
 */
export function forChange(group: string): Requester {
  return { group, background: false, maxWaiting: 128, maxWait: 2 * minute };
}

/** For one of a long series of steps that someone waits for. A full queue does not refuse it, which would waste the others. */
export function forSeries(group: string, signal?: AbortSignal): Requester {
  return { group, background: false, signal };
}

/** Never refused: the job worker runs only a few jobs at a time. */
export function forJob(group: string, signal?: AbortSignal): Requester {
  return { group, background: true, signal };
}
