import { Upload, type DetailedError } from 'tus-js-client';
import { memorialPath } from '~/features/memorials/memorial-path';
import { offlineMessage, postJson, type JsonReply } from '~/lib/browser/fetch-json';
import { storedValue } from '~/lib/browser/stored-value';
import { minute } from '~/lib/dates/time';
import { storageUnavailableMessage } from '~/lib/notice';
import { megabyte } from '../../limits';
import type { UnfinishedZip, UploadResult } from '../../zip/zip-report';
import { captureQuery, stallTimeout, type Transfer, type TransferResult } from '../transfer';
import { uploadRejections, type UploadRejection } from '../upload-rejections';
import type { BeginUploadResult } from './begin-upload.server';
import { fingerprintOf } from './fingerprint';

/** An upload whose every byte has arrived. */
export interface SentParts {
  url: string;
  /** Call once it has been used, so that the same file starts a new upload. */
  forget: () => void;
  refusal?: never;
}

/** A resumable upload to the album. Without `toAlbum`, a zip gives only its photos, under the wizard's count. */
export async function sendInParts(transfer: Transfer, toAlbum: boolean): Promise<TransferResult> {
  const sent = await sendParts(transfer, '');
  if (!sent.ok) return sent;
  if (sent.data.refusal) return { ok: true, data: sent.data };
  const { url, forget } = sent.data;
  transfer.onProgress(1);

  const finishUrl = `${url}?steps${toAlbum ? captureQuery(transfer) : '&photos'}`;
  for (;;) {
    const reply = await postJson<UploadResult | UnfinishedZip>(finishUrl, new URLSearchParams(), {
      timeout: 10 * minute,
    });
    if (!reply.ok) return reply;
    if (!('unfinished' in reply.data)) {
      forget();
      return { ok: true, data: reply.data };
    }
    transfer.onUnpacking?.(reply.data);
    if (transfer.signal.aborted) {
      forget();
      await fetch(url, { method: 'DELETE' }).catch(() => undefined);
      return { ok: false, status: 0, message: offlineMessage() };
    }
  }
}

/** It continues even after the page was closed, if the same file is sent again. */
export async function sendParts(
  transfer: Transfer,
  query: '' | '?memory',
): Promise<JsonReply<SentParts | { refusal: UploadRejection }>> {
  const { memorialId, file, signal } = transfer;
  const savedUrl = storedValue<string>(
    'localStorage',
    `upload.${memorialId}.${await fingerprintOf(file)}${query}`,
  );
  let url = savedUrl.read();
  if (!url) {
    const declared = new URLSearchParams({ name: file.name, type: file.type, bytes: String(file.size) });
    const begun = await postJson<BeginUploadResult>(memorialPath(memorialId, 'uploads') + query, declared);
    if (!begun.ok) return begun;
    if (begun.data.refusal) return { ok: true, data: begun.data };
    url = begun.data.url;
    savedUrl.write(url);
  } else if (
    (await fetch(url, { method: 'HEAD', headers: { 'Tus-Resumable': '1.0.0' } }).catch(() => null))
      ?.status === 404
  ) {
    savedUrl.clear();
    return sendParts(transfer, query);
  }

  const stoppedWith = await sendWithTus(url, transfer);
  if (signal.aborted) {
    savedUrl.clear();
    await fetch(url, { method: 'DELETE' }).catch(() => undefined);
  }
  if (stoppedWith === 507) return { ok: true, data: { refusal: uploadRejections.diskFull(file.name) } };
  if (stoppedWith === 503) return { ok: false, status: 503, message: storageUnavailableMessage() };
  if (stoppedWith !== null) return { ok: false, status: stoppedWith, message: offlineMessage() };
  return { ok: true, data: { url, forget: savedUrl.clear.bind(savedUrl) } };
}

/** Resolves to null once every byte has arrived, or to the HTTP status that stopped it (0 for none). */
function sendWithTus(uploadUrl: string, { file, signal, onProgress }: Transfer): Promise<number | null> {
  return new Promise((resolve) => {
    const end = (status: number | null): void => {
      clearTimeout(stall);
      void upload.abort();
      resolve(status);
    };
    let stall = setTimeout(end, stallTimeout, 0);
    const upload = new Upload(file, {
      uploadUrl,
      // Small enough for a proxy's usual cap on a request.
      chunkSize: 8 * megabyte,
      retryDelays: [],
      storeFingerprintForResuming: false,
      onProgress(sent, total) {
        clearTimeout(stall);
        stall = setTimeout(end, stallTimeout, 0);
        onProgress(sent / total);
      },
      onSuccess: end.bind(null, null),
      onError(error) {
        end((error as DetailedError).originalResponse?.getStatus() ?? 0);
      },
    });
    signal.addEventListener('abort', end.bind(null, 0));
    if (signal.aborted) end(0);
    else upload.start();
  });
}
