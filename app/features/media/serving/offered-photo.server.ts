import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { MediaItem } from '../media-item';
import { smallestRendition } from '../photo/renditions/sizes';
import { mainPhotoOf } from '../queries/main-photos.server';
import { sendStoredFile } from './send-stored-file.server';

// Whoever is offered a page sees its main photo, as one rendition, and nothing else of its album.

/** Without its caption, its date or who added it. `path` is where `serveOfferedPhoto` answers. */
export async function readOfferedPhoto(
  db: Database,
  grant: Grant<'receive'>,
  path: string,
): Promise<MediaItem | null> {
  const photo = await mainPhotoOf(db, grant);
  if (!photo) return null;
  const { id, width, height, color, frame } = photo;
  return { id, path, isFile: true, width, height, color, ...(frame && { frame }) };
}

/** Null if the page has no photo. */
export async function serveOfferedPhoto(
  ctx: RequestContext,
  grant: Grant<'receive'>,
  request: Request,
  headers: Headers,
): Promise<Response | null> {
  const photo = await mainPhotoOf(ctx.db, grant);
  if (!photo) return null;
  const files = await ctx.db
    .selectFrom('files')
    .select(['key', 'variant', 'content_type', 'bytes'])
    .where('media_id', '=', photo.id)
    .execute();
  // A frame shows only a part of it.
  const file = smallestRendition(files, photo.frame ? 1440 : 960);
  if (!file) return null;
  headers.set('Content-Type', file.content_type);
  headers.set('ETag', `"${file.key}"`);
  return sendStoredFile(ctx, file, request, headers);
}
