import { href } from 'react-router';
import { unexpectedError } from '~/lib/notice';
import type { UploadResult } from '../zip/zip-report';
import { postWithProgress } from './post-with-progress';
import { captureQuery, type TransferResult, type Transfer } from './transfer';

export async function sendWhole(transfer: Transfer, toAlbum: boolean): Promise<TransferResult> {
  const body = new FormData();
  body.append('photos', transfer.file);
  const path = `${href('/memorial/:id/upload', { id: transfer.memorialId })}${toAlbum ? `?album${captureQuery(transfer)}` : ''}`;
  const reply = await postWithProgress<{ results: UploadResult[] }>(path, body, transfer);
  if (!reply.ok) return reply;
  const [result] = reply.data.results;
  return result ? { ok: true, data: result } : { ok: false, status: 200, message: unexpectedError() };
}
