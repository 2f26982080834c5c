import { href } from 'react-router';
import { unexpectedError } from '~/lib/notice';
import type { UploadResult } from '../zip/zip-report';
import { postWithProgress } from './post-with-progress';
import type { TransferResult, Transfer } from './transfer';

export async function sendWhole(transfer: Transfer, toAlbum: boolean): Promise<TransferResult> {
  const body = new FormData();
  body.append('photos', transfer.file);
  const path = `${href('/memorial/:id/upload', { id: transfer.memorialId })}${toAlbum ? '?album' : ''}`;
  const reply = await postWithProgress<{ results: UploadResult[] }>(path, body, transfer);
  if (!reply.ok) return reply;
  const [result] = reply.data.results;
  return result ? { ok: true, data: result } : { ok: false, status: 200, message: unexpectedError };
}
