import { offlineMessage } from '~/lib/fetch-json';
import { megabyte } from '../limits';
import { sendWhole } from './send-whole';
import type { Outcome, Transfer } from './transfer';

/** Below this, starting again costs less than the extra requests of a resumable upload. */
const largeFile = 8 * megabyte;

const retryPauses = [1000, 3000, 8000];

/** Tries again by itself after a dropped connection, and gives up only when several tries in a row move nothing. */
export async function sendFile(transfer: Transfer, toAlbum: boolean): Promise<Outcome> {
  const resumable = transfer.file.size > largeFile;
  let furthest = 0;
  let failures = 0;
  const onProgress = (fraction: number): void => {
    if (resumable && fraction > furthest) [furthest, failures] = [fraction, 0];
    transfer.onProgress(fraction);
  };

  for (;;) {
    const outcome = await (resumable ? sendLarge({ ...transfer, onProgress }) : sendWhole(transfer, toAlbum));
    const passing = !outcome.ok && [0, 409, 423, 502, 503, 504].includes(outcome.status);
    // In the wizard the person is watching a few small photos, and is better told at once.
    const pause = toAlbum || resumable ? retryPauses[failures++] : undefined;
    if (!passing || pause === undefined || transfer.signal.aborted) return outcome;
    await backOnline(pause, transfer.signal);
  }
}

function sendLarge(transfer: Transfer): Promise<Outcome> {
  return import('./send-in-parts').then(
    ({ sendInParts }) => sendInParts(transfer),
    () => ({ ok: false, status: 0, message: offlineMessage() }),
  );
}

async function backOnline(pause: number, signal: AbortSignal): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, pause));
  while (!navigator.onLine && !signal.aborted);
}
