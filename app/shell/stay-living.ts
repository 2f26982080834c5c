import type { DataStrategyResult } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { shownLoaderData } from './stay-when-unreachable';

type Results = Record<string, DataStrategyResult>;

/**
 * A route's client middleware, which does under the router what `inOpenedPhase` does for `refreshParts`. When a living
 * pet's page is refreshed after the goodbye, `merge` gives the data that it goes on with.
 */
export function stayLiving<Data extends { pagePhase: Phase }>(
  merge: (shown: Data, fresh: Data) => Data,
): (args: { request: Request }, next: () => Promise<Results>) => Promise<Results> {
  return async ({ request }, next) => {
    const results = { ...(await next()) };
    for (const [id, { type, result }] of Object.entries(results)) {
      const shown = shownLoaderData(new URL(request.url).pathname, id) as Data | undefined;
      const fresh = result as Data | undefined;
      if (shown?.pagePhase === 'living' && fresh?.pagePhase === 'memorial')
        results[id] = { type, result: merge(shown, fresh) };
    }
    return results;
  };
}
