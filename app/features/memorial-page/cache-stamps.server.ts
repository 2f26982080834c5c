import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { knownWriterName, writerIdsOf } from '~/features/accounts/session/writer.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { creatorOf } from '~/features/memorials/creator.server';
import { readWhoAsked } from '~/features/sharing/invitations/who-asked.server';
import { readOfferingCounts } from '~/features/tributes/candles-and-flowers/read-offering-counts.server';
import { today } from '~/lib/dates/time';

/** Validates a cached response: two renderings with equal stamps are identical. */
export interface CacheStamp {
  /** All that the response says about its viewer. Each audience has a rendering of its own. */
  audience: string;
  content: string;
  /** Separate from `content`, because only the counts may be served slightly stale. */
  counts?: string;
}

/**
 * The access check for a cached page, for a visitor who is signed out. Null when this URL would respond with
 * anything but the page.
 */
export async function readPageCacheStamp(ctx: RequestContext, idOrSlug: string): Promise<CacheStamp | null> {
  const { grant } = await authorize(ctx, idOrSlug, 'view');
  if (!grant || ![grant.memorial.id, grant.memorial.customUrl].includes(idOrSlug)) return null;
  const [creator, counts, askedBy] = await Promise.all([
    creatorOf(ctx, grant),
    readOfferingCounts(ctx, grant),
    readWhoAsked(ctx, grant),
  ]);
  return {
    audience: JSON.stringify([grant.roles(), askedBy, writerIdsOf(ctx), knownWriterName(ctx)]),
    content: JSON.stringify([grant.memorial, creator, today()]),
    counts: JSON.stringify(counts),
  };
}

/** The access check for a cached photo, for a visitor who is signed out and has written nothing. */
export async function readPhotoCacheStamp(ctx: RequestContext, idOrSlug: string): Promise<CacheStamp | null> {
  const { grant } = await authorize(ctx, idOrSlug, 'seeFiles');
  return grant ? { audience: grant.roles().join(), content: JSON.stringify(grant.memorial) } : null;
}
