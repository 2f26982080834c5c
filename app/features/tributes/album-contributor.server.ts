import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { getOrCreateWriterId, knownWriterName } from '~/features/accounts/session/writer.server';
import type { Contributor } from '~/features/media/album/add-to-album.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { passHolderOf } from '~/features/memorials/access/passes.server';
import { queueNews } from '~/features/notifications/news/queue-news.server';

/** Who is adding to the album, so that it is signed and the owners are told. Undefined for an owner. */
export function albumContributor(ctx: RequestContext, grant: Grant<'addMedia'>): Contributor | undefined {
  if (grant.can('arrangeMedia')) return undefined;
  return {
    // Several uploads start at once without a cookie, and must all get the same id.
    writer: getOrCreateWriterId(ctx, passHolderOf(ctx) ?? ''),
    name: knownWriterName(ctx),
    onAdded: (transaction, locked, mediaId) =>
      queueNews(transaction, locked, { media_id: mediaId }, ctx.account?.id),
  };
}
