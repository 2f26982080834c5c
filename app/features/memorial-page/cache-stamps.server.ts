import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { knownWriterName, writerIdsOf } from '~/features/accounts/session/writer.server';
import { authorizeVisitors } from '~/features/memorials/access/authorize.server';
import { creatorOf } from '~/features/memorials/creator.server';
import { readWhoAsked } from '~/features/sharing/invitations/who-asked.server';
import { readOfferingCounts } from '~/features/tributes/candles-and-flowers/read-offering-counts.server';
import { today } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';

/** Validates a cached response: two renderings with equal stamps are identical. */
export interface CacheStamp {
  /** All that the response says about its viewer. Each audience has a rendering of its own. */
  audience: string;
  content: string;
  /** Separate from `content`, because only the counts may be served slightly stale. */
  counts?: string;
}

/**
 * The access check for a cached page, for visitors who are signed out. Nothing for one to whom this URL would
 * respond with anything but the page.
 */
export async function readPageCacheStamps(
  db: Database,
  visitors: RequestContext[],
  idOrSlug: string,
): Promise<(CacheStamp | null)[]> {
  const grants = await authorizeVisitors(db, visitors, idOrSlug, 'view');
  const first = grants.findIndex(Boolean);
  const [ctx, grant] = [visitors[first], grants[first]];
  if (!ctx || !grant || ![grant.memorial.id, grant.memorial.customUrl].includes(idOrSlug)) return [];
  const [creator, counts] = await Promise.all([creatorOf(ctx, grant), readOfferingCounts(ctx, grant)]);
  const shared = {
    content: JSON.stringify([grant.memorial, creator, today()]),
    counts: JSON.stringify(counts),
  };
  return Promise.all(
    visitors.map(async (visitor, index) => {
      const own = grants[index];
      if (!own) return null;
      const askedBy = await readWhoAsked(visitor, own);
      const audience = [own.roles(), askedBy, writerIdsOf(visitor), knownWriterName(visitor)];
      return { ...shared, audience: JSON.stringify(audience) };
    }),
  );
}

/** The access check for a cached photo, for visitors who are signed out and have written nothing. */
export async function readPhotoCacheStamps(
  db: Database,
  visitors: RequestContext[],
  idOrSlug: string,
): Promise<(CacheStamp | null)[]> {
  const grants = await authorizeVisitors(db, visitors, idOrSlug, 'seeFiles');
  const content = JSON.stringify(grants.find(Boolean)?.memorial);
  return grants.map((grant) => grant && { audience: grant.roles().join(), content });
}
