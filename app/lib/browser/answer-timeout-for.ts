import { isMultipart } from '../form';
import { answerTimeout } from './fetch-json';

/** A weak mobile signal, in bytes a millisecond. */
const slowestUpload = 10;

/** `fetch` reports no progress, so a form with a file is also given the time that sending it could take. */
export async function answerTimeoutFor(request: Request): Promise<number> {
  const bytes = isMultipart(request) ? (await request.clone().blob()).size : 0;
  return answerTimeout + bytes / slowestUpload;
}
