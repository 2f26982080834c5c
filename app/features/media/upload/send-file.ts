import { offlineMessage } from '~/lib/browser/fetch-json';
import { likelyKind, megabyte } from '../limits';
import { retryTransfer } from './retry-transfer';
import { sendWhole } from './send-whole';
import type { Transfer, TransferResult } from './transfer';

/** Below this size, starting again costs less than the extra requests of a resumable upload. */
const largeFile = 8 * megabyte;

export function sendFile(transfer: Transfer, toAlbum: boolean): Promise<TransferResult> {
  // Even a small zip can hold many photos, and only a resumable upload is unpacked in steps.
  if (transfer.file.size > largeFile || likelyKind(transfer.file) === 'zip')
    return retryTransfer(transfer, (attempt) => sendLarge(attempt, toAlbum), { resumable: true });
  // No retries in the wizard: the person is watching a few small photos, so report a failure at once.
  if (!toAlbum) return sendWhole(transfer, false);
  return retryTransfer(transfer, (attempt) => sendWhole(attempt, true), { resumable: false });
}

function sendLarge(transfer: Transfer, toAlbum: boolean): Promise<TransferResult> {
  return import('./resumable/send-in-parts')
    .then(({ sendInParts }) => sendInParts(transfer, toAlbum))
    .catch(() => ({ ok: false, status: 0, message: offlineMessage() }));
}
