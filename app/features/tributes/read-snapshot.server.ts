import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { readOfferingCounts } from './candles-and-flowers/read-offering-counts.server';
import { readWall } from './memories/read-wall.server';
import type { TributeSnapshot } from './tribute-reply';

export async function readSnapshot(ctx: RequestContext, grant: Grant<'view'>): Promise<TributeSnapshot> {
  const [counts, wall, dedications] = await Promise.all([
    readOfferingCounts(ctx, grant),
    readWall(ctx, grant, 'wall', null),
    readWall(ctx, grant, 'dedications', null),
  ]);
  return { counts, wall, dedications, mediaRemovals: grant.memorial.mediaRemovals };
}
