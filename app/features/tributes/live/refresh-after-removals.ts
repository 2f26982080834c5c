import { refreshParts, shownPartKey } from '~/lib/browser/refresh-parts';
import type { TributeSnapshot } from '../tribute-reply';

/** Takes removed pictures off the page, whose `header` part must be keyed by `mediaRemovals`. */
export async function refreshAfterRemovals({ mediaRemovals }: TributeSnapshot): Promise<void> {
  if (mediaRemovals > Number(shownPartKey('header'))) await refreshParts();
}
