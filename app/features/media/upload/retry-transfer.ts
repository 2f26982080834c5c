import type { JsonReply } from '~/lib/browser/fetch-json';
import type { Transfer } from './transfer';

const retryPauses = [1000, 3000, 8000];

/**
 * Retries after a dropped connection, and gives up only when several tries in a row make no progress. Only a
 * resumable upload can make any.
 */
export async function retryTransfer<Data>(
  transfer: Transfer,
  attempt: (transfer: Transfer) => Promise<JsonReply<Data>>,
  { resumable }: { resumable: boolean },
): Promise<JsonReply<Data>> {
  let furthest = 0;
  let failures = 0;
  const onProgress = (fraction: number): void => {
    if (resumable && fraction > furthest) [furthest, failures] = [fraction, 0];
    transfer.onProgress(fraction);
  };

  const onUnpacking: Transfer['onUnpacking'] = (progress) => {
    failures = 0;
    transfer.onUnpacking?.(progress);
  };

  for (;;) {
    const outcome = await attempt({ ...transfer, onProgress, onUnpacking });
    const transient = !outcome.ok && [0, 409, 423, 502, 503, 504].includes(outcome.status);
    const pause = retryPauses[failures++];
    if (!transient || pause === undefined || transfer.signal.aborted) return outcome;
    await waitUntilOnline(pause, transfer.signal);
  }
}

async function waitUntilOnline(pause: number, signal: AbortSignal): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, pause));
  while (!navigator.onLine && !signal.aborted);
}
