import { t } from '@lingui/core/macro';
import { data, isRouteErrorResponse } from 'react-router';
import { answeredInTime, offlineMessage } from '~/lib/browser/fetch-json';
import { outageMessage } from '~/lib/notice';

/**
 * For a route's `clientAction`. By default, a dropped connection or a server error replaces the page with the
 * error screen, which loses what was typed. This turns the failure into ordinary action data. `onRedirect` runs before
 * a redirect is followed, which for most forms means that they were accepted.
 */
export async function submitSafely<Result, Failure>(
  serverAction: () => Promise<Result>,
  onFailure: (message: string) => Failure,
  onRedirect?: (to: string) => void | Promise<void>,
  timeout?: number,
): Promise<Result | ReturnType<typeof data<Failure>>> {
  try {
    return await answeredInTime(serverAction(), timeout);
  } catch (error) {
    if (error instanceof Response) {
      await onRedirect?.(error.headers.get('location') ?? '');
      throw error;
    }
    // Without an error status the router would reload the page's data, which would also fail and unmount the
    // form.
    return data(onFailure(describe(error)), 503);
  }
}

/** Returns '' for an unexpected server error, for which each form has its own message. */
function describe(error: unknown): string {
  if (isRouteErrorResponse(error) && error.status === 503) return outageMessage();
  if (isRouteErrorResponse(error) && error.status < 500 && typeof error.data === 'string') return error.data;
  return error instanceof TypeError ? connectionProblem() : '';
}

function connectionProblem(): string {
  const fields = document.querySelectorAll<HTMLInputElement>('main :is(textarea, [type=text], [type=email])');
  const hasText = [...fields].some(({ value, readOnly }) => value && !readOnly);
  return hasText ? `${offlineMessage()} ${t`What you typed is still here.`}` : offlineMessage();
}
