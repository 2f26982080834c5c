import type { Visit } from '~/features/accounts/visit.server';
import { authorize } from '~/features/memorials/access.server';
import { creatorOf } from '~/features/memorials/creator.server';
import { readCounts } from '~/features/tributes/read-counts.server';
import { today } from '~/lib/time';

/** Validates a cached page: two renders with equal stamps are identical. */
export interface PageStamp {
  content: string;
  /** Separate from `content`, because only the counts may be served slightly stale. */
  counts: string;
}

/** The access check for a cached page. Null when this URL would respond with anything but the page. */
export async function stampPage(stranger: Visit, address: string): Promise<PageStamp | null> {
  const { grant } = await authorize(stranger, address, 'view');
  if (!grant || ![grant.memorial.id, grant.memorial.customUrl].includes(address)) return null;
  const [creator, counts] = await Promise.all([creatorOf(stranger, grant), readCounts(stranger, grant)]);
  return { content: JSON.stringify([grant.memorial, creator, today()]), counts: JSON.stringify(counts) };
}
