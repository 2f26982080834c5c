import { offlineMessage, readReply } from '~/lib/fetch-json';
import { unexpectedError } from '~/lib/notice';
import type { Added } from '../add-to-album.server';
import { stallLimit, type Outcome, type Transfer } from './transfer';

/** Uses XMLHttpRequest because `fetch` cannot report upload progress. */
export function sendWhole(
  { memorialId, file, signal, onProgress }: Transfer,
  toAlbum: boolean,
): Promise<Outcome> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    const abort = request.abort.bind(request);
    let stall = setTimeout(abort, stallLimit);
    signal.addEventListener('abort', abort);

    request.upload.onprogress = ({ loaded, total }): void => {
      clearTimeout(stall);
      stall = setTimeout(abort, stallLimit);
      onProgress(total ? loaded / total : 0);
    };
    request.onloadend = (): void => {
      clearTimeout(stall);
      const { status, responseText } = request;
      const reply = readReply<{ results: Added[] }>(status || 500, responseText);
      const result = reply.ok ? reply.data.results[0] : undefined;
      if (result) resolve({ ok: true, data: result });
      else
        resolve({
          ok: false,
          status,
          message: status ? (reply.ok ? unexpectedError : reply.message) : offlineMessage,
        });
    };

    const body = new FormData();
    body.append('photos', file);
    request.open('POST', `/memorial/${memorialId}/upload${toAlbum ? '?album' : ''}`);
    request.setRequestHeader('Accept', 'application/json');
    request.send(body);
  });
}
