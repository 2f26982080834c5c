import { isRouteErrorResponse } from 'react-router';

export const connectionProblem =
  'We could not reach Pawlight. What you typed is still here. Please check your connection and try again.';

/**
 * For a route's `clientAction`. Left alone, a dropped connection or a server fault replaces the page with
 * the error screen, and what was typed goes with it. This turns the failure into ordinary action data.
 */
export async function submitSafely<Result, Failure>(
  serverAction: () => Promise<Result>,
  onFailure: (message: string) => Failure,
): Promise<Result | Failure> {
  try {
    return await serverAction();
  } catch (error) {
    if (error instanceof Response) throw error;
    if (isRouteErrorResponse(error) && error.status < 500 && typeof error.data === 'string')
      return onFailure(error.data);
    return onFailure(error instanceof TypeError ? connectionProblem : '');
  }
}
