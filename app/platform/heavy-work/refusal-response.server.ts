import { t } from '@lingui/core/macro';
import { AbandonedError, OutOfMemoryError, QueueFullError, TaskTimeoutError } from './errors';

export function busyMessage(): string {
  return t`This site is busy with other pictures just now. Please try again in a minute.`;
}

function outOfMemoryMessage(): string {
  return t`This site does not have enough memory to make that picture just now.`;
}

const unavailable = { status: 503, headers: { 'Retry-After': '30', 'Cache-Control': 'no-store' } };

/** The answer to a request for a picture that the queue would not or could not make. Other errors are rethrown. */
export function refusalResponse(error: unknown): Response {
  if (error instanceof QueueFullError || error instanceof AbandonedError || error instanceof TaskTimeoutError)
    return new Response(busyMessage(), unavailable);
  if (error instanceof OutOfMemoryError) return new Response(outOfMemoryMessage(), unavailable);
  throw error;
}

/** For a script, which tries again by itself. */
export function busyJsonResponse(): Response {
  return Response.json({ message: busyMessage() }, unavailable);
}
