import { offlineMessage, parseJsonReply, type JsonReply } from '~/lib/browser/fetch-json';
import { stallTimeout, type Transfer } from './transfer';

/**
 * Uses XMLHttpRequest because `fetch` cannot report upload progress. `responseTimeout` starts when the last
 * byte has been sent.
 */
export function postWithProgress<Data>(
  path: string,
  body: FormData,
  { signal, onProgress }: Pick<Transfer, 'signal' | 'onProgress'>,
  responseTimeout = stallTimeout,
): Promise<JsonReply<Data>> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    const abort = request.abort.bind(request);
    let stall = setTimeout(abort, stallTimeout);
    signal.addEventListener('abort', abort);

    request.upload.onprogress = ({ loaded, total }): void => {
      clearTimeout(stall);
      stall = setTimeout(abort, loaded < total ? stallTimeout : responseTimeout);
      onProgress(total ? loaded / total : 0);
    };
    request.onloadend = (): void => {
      clearTimeout(stall);
      const { status, responseText } = request;
      resolve(
        status ? parseJsonReply(status, responseText) : { ok: false, status, message: offlineMessage() },
      );
    };

    request.open('POST', path);
    request.setRequestHeader('Accept', 'application/json');
    request.send(body);
  });
}
