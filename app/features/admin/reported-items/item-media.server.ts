import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { MediaRow } from '~/features/media/media-item-from-row.server';
import { isPhotoRendition } from '~/features/media/photo/renditions/sizes';
import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import { sendStoredFile } from '~/features/media/serving/send-stored-file.server';
import type { Database } from '~/platform/database/database.server';
import { findItem, type ModerationItem } from './find-item.server';

/**
 * The only media that an operator may see for an item: the media item itself, a memory's photos, or a
 * memorial's main photo. A Live Photo comes with its video.
 */
export async function mediaOfItem(db: Database, { target, review }: ModerationItem): Promise<MediaRow[]> {
  if (!review) return [];
  const id = target.kind === 'memorial' ? (await mainPhotoOf(db, review))?.id : target.id;
  if (!id) return [];
  const motion = db.selectFrom('media').select('motion_id').where('id', '=', id);
  return db
    .selectFrom('media')
    .selectAll()
    .where((eb) =>
      target.kind === 'memory' ? eb('memory_id', '=', id) : eb('id', '=', id).or('id', '=', motion),
    )
    .orderBy('position')
    .execute();
}

/** `form` is `picture` or `recording`. Both are renditions that visitors get, never the original. */
export async function serveItemFile(
  ctx: RequestContext,
  grant: OperatorGrant,
  request: Request,
  { handle, mediaId, form }: { handle: string; mediaId: string; form: string },
): Promise<Response> {
  const { db } = ctx;
  const notFound = new Response('Not found', { status: 404 });
  const item = await findItem(db, grant, handle);
  const media = item && (await mediaOfItem(db, item)).find(({ id }) => id === mediaId);
  if (!media) return notFound;

  const stored = await db
    .selectFrom('files')
    .selectAll()
    .where('media_id', '=', media.id)
    .orderBy('bytes', 'desc')
    .execute();
  const file = stored.find(({ variant }) =>
    form === 'picture' ? isPhotoRendition(variant) : form === 'recording' && variant === media.playback,
  );
  if (!file) return notFound;
  return sendStoredFile(
    ctx,
    file,
    request,
    new Headers({ ETag: `"${file.key}"`, 'Content-Type': file.content_type }),
  );
}
