import { t } from '@lingui/core/macro';
import { isRouterDataRequest } from '~/lib/browser/fetch-json';

/**
 * Guards a route that streams a file. For a data request, React Router would read the whole response into
 * memory.
 */
export function rejectRouterDataRequest(request: Request): void {
  if (isRouterDataRequest(request)) {
    throw new Response(t`This can only be downloaded as a file.`, { status: 406 });
  }
}
