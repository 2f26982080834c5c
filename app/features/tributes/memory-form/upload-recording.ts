import { releaseRecording, type KeptRecording } from '~/features/media/recording/kept-recordings';
import { sendParts } from '~/features/media/upload/resumable/send-in-parts';
import { retryTransfer } from '~/features/media/upload/retry-transfer';
import type { Transfer } from '~/features/media/upload/transfer';
import type { Phase } from '~/features/memorials/memorial';
import { closedWallMessage } from '../memories/closed-wall';
import type { DraftRecording } from './draft-recording';

/** `finish` is for when the memory has been saved: it erases the recording from the device, and its upload. */
export async function uploadRecording(
  { id, file }: KeptRecording,
  transfer: Omit<Transfer, 'file'>,
  phase: Phase,
): ReturnType<DraftRecording['upload']> {
  const sent = await retryTransfer({ ...transfer, file }, (attempt) => sendParts(attempt, '?memory'), {
    resumable: true,
  });
  if (!sent.ok)
    return { failure: { message: sent.status === 404 ? closedWallMessage(phase) : sent.message } };
  if (sent.data.refusal) return { failure: { message: sent.data.refusal.description } };
  const { url, forget } = sent.data;
  return {
    id: url.replace(/.*\/|\?.*/g, ''),
    finish() {
      releaseRecording(id)(true);
      forget();
      fetch(url, { method: 'DELETE' }).catch(() => undefined);
    },
  };
}
