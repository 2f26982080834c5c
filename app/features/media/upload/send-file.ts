import { offlineMessage } from '~/lib/browser/fetch-json';
import { megabyte } from '../limits';
import { sendWhole } from './send-whole';
import type { TransferResult, Transfer } from './transfer';

/** Below this size, starting again costs less than the extra requests of a resumable upload. */
const largeFile = 8 * megabyte;

const retryPauses = [1000, 3000, 8000];

/** Retries after a dropped connection, and gives up only when several tries in a row make no progress. */
export async function sendFile(transfer: Transfer, toAlbum: boolean): Promise<TransferResult> {
  const resumable = transfer.file.size > largeFile;
  let furthest = 0;
  let failures = 0;
  const onProgress = (fraction: number): void => {
    if (resumable && fraction > furthest) [furthest, failures] = [fraction, 0];
    transfer.onProgress(fraction);
  };

  for (;;) {
    const outcome = await (resumable ? sendLarge({ ...transfer, onProgress }) : sendWhole(transfer, toAlbum));
    const transient = !outcome.ok && [0, 409, 423, 502, 503, 504].includes(outcome.status);
    // No retries in the wizard: the person is watching a few small photos, so report a failure at once.
    const pause = toAlbum || resumable ? retryPauses[failures++] : undefined;
    if (!transient || pause === undefined || transfer.signal.aborted) return outcome;
    await waitUntilOnline(pause, transfer.signal);
  }
}

function sendLarge(transfer: Transfer): Promise<TransferResult> {
  return import('./resumable/send-in-parts')
    .then(({ sendInParts }) => sendInParts(transfer))
    .catch(() => ({ ok: false, status: 0, message: offlineMessage() }));
}

async function waitUntilOnline(pause: number, signal: AbortSignal): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, pause));
  while (!navigator.onLine && !signal.aborted);
}
