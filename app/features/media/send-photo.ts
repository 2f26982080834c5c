import { offlineMessage, readReply, type Reply } from '~/lib/fetch-json';
import type { AddedPhoto } from './add-photo.server';

/** A connection that has moved nothing for this long is given up, so that Retry can be offered. */
const stallLimit = 90_000;

/** Uses XMLHttpRequest because `fetch` cannot report upload progress. */
export function sendPhoto(
  memorialId: string,
  file: File,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Reply<{ results: AddedPhoto[] }>> {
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
      resolve(status ? readReply(status, responseText) : { ok: false, status, message: offlineMessage });
    };

    const body = new FormData();
    body.append('photos', file);
    request.open('POST', `/memorial/${memorialId}/upload`);
    request.setRequestHeader('Accept', 'application/json');
    request.send(body);
  });
}
