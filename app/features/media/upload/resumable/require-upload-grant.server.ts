import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';

export async function requireUploadGrant(
  ctx: RequestContext,
  idOrSlug: string,
  url: URL,
): Promise<{ purpose: 'album'; grant: Grant<'addMedia'> } | { purpose: 'memory'; grant: Grant<'write'> }> {
  return url.searchParams.has('memory')
    ? { purpose: 'memory', grant: await requireDataGrant(ctx, idOrSlug, 'write') }
    : { purpose: 'album', grant: await requireDataGrant(ctx, idOrSlug, 'addMedia') };
}
