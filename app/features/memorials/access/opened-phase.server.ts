import type { Grant } from './authorize.server';

/** News of a death must not arrive in the middle of a visit, so `refreshParts` asks for the page as it was opened. */
export function inOpenedPhase(grant: Grant<'view'>, query: URLSearchParams): Grant<'view'> {
  return grant.memorial.hadGoodbye && query.get('opened') === 'living' ? grant.withoutGoodbye() : grant;
}
