import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { creatorOf } from '~/features/memorials/creator.server';
import { readOfferingCounts } from '~/features/tributes/candles-and-flowers/read-offering-counts.server';
import { today } from '~/lib/dates/time';

/** Validates a cached page: two renders with equal stamps are identical. */
export interface PageCacheStamp {
  content: string;
  /** Separate from `content`, because only the counts may be served slightly stale. */
  counts: string;
}

/** The access check for a cached page. Null when this URL would respond with anything but the page. */
export async function readPageCacheStamp(
  anonymous: RequestContext,
  idOrSlug: string,
): Promise<PageCacheStamp | null> {
  const { grant } = await authorize(anonymous, idOrSlug, 'view');
  if (!grant || ![grant.memorial.id, grant.memorial.customUrl].includes(idOrSlug)) return null;
  const [creator, counts] = await Promise.all([
    creatorOf(anonymous, grant),
    readOfferingCounts(anonymous, grant),
  ]);
  return { content: JSON.stringify([grant.memorial, creator, today()]), counts: JSON.stringify(counts) };
}
