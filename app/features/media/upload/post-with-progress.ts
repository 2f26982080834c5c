import { offlineMessage, readReply, type Reply } from '~/lib/fetch-json';
import { stallLimit, type Transfer } from './transfer';

/** Uses XMLHttpRequest because `fetch` cannot report upload progress. `answerLimit` runs from the last byte. */
export function postWithProgress<Data>(
  path: string,
  body: FormData,
  { signal, onProgress }: Pick<Transfer, 'signal' | 'onProgress'>,
  answerLimit = stallLimit,
): Promise<Reply<Data>> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    const abort = request.abort.bind(request);
    let stall = setTimeout(abort, stallLimit);
    signal.addEventListener('abort', abort);

    request.upload.onprogress = ({ loaded, total }): void => {
      clearTimeout(stall);
      stall = setTimeout(abort, loaded < total ? stallLimit : answerLimit);
      onProgress(total ? loaded / total : 0);
    };
    request.onloadend = (): void => {
      clearTimeout(stall);
      const { status, responseText } = request;
      resolve(status ? readReply(status, responseText) : { ok: false, status, message: offlineMessage() });
    };

    request.open('POST', path);
    request.setRequestHeader('Accept', 'application/json');
    request.send(body);
  });
}
