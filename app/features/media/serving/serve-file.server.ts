import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { hasIndexableFiles } from '~/features/memorials/memorial';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { forDownload } from '~/platform/heavy-work/requester';
import { playbackVariant } from '../media-item';
import { isPhotoRendition, smallestRendition } from '../photo/renditions/sizes';
import { visibleMedia } from '../queries/visible-media.server';
import { jpegVariant, savedPhotoName } from './saved-photo';
import { sendJpeg } from './send-jpeg.server';
import { sendStoredFile } from './send-stored-file.server';

/** `writers` are the `memories.writer` values that identify the viewer's own memories. */
export async function serveFile(
  ctx: RequestContext,
  grant: Grant<'seeFiles'>,
  request: Request,
  { mediaId, variant }: { mediaId: string; variant: string },
  writers: string[],
): Promise<Response> {
  const notFound = new Response('Not found', { status: 404 });
  if (!isUuid(mediaId)) return notFound;
  const stored = await visibleMedia(ctx.db, grant, writers)
    .where('media.id', '=', mediaId)
    .innerJoin('files', 'files.media_id', 'media.id')
    .select(['key', 'variant', 'content_type', 'files.bytes', 'filename', 'kind', 'playback'])
    .execute();

  // An original's metadata can reveal a home's location, so it is never served in place of a rendition that
  // is not ready.
  const offered = stored.filter((file) => file.variant !== 'original' || grant.can('seeOriginals'));
  const file = chooseFile(offered, variant);
  if (!file) return notFound;

  const headers = new Headers({ ETag: `"${file.key}"`, 'Content-Type': file.content_type });
  if (!hasIndexableFiles(grant.memorial)) headers.set('X-Robots-Tag', 'noindex');
  if (variant !== jpegVariant) headers.set('Accept-Ranges', 'bytes');
  if (file.variant === 'original')
    headers.set('Content-Disposition', `attachment; filename="${file.filename}"`);
  if (request.headers.get('if-none-match')?.includes(file.key))
    return new Response(null, { status: 304, headers });

  if (variant === jpegVariant)
    return sendJpeg(
      ctx,
      file.key,
      savedPhotoName(grant.memorial.name, mediaId),
      headers,
      forDownload(grant.memorial.id, request.signal),
    );
  return sendStoredFile(ctx, file, request, headers);
}

function chooseFile<File extends { variant: string; kind: string; playback: string | null }>(
  files: File[],
  variant: string,
): File | undefined {
  if (variant === playbackVariant) return files.find((file) => file.variant === file.playback);
  if (variant === jpegVariant)
    return files[0]?.kind === 'photo' ? smallestRendition(files, Infinity) : undefined;
  return (
    files.find((file) => file.variant === variant) ??
    (isPhotoRendition(variant) ? files.find((file) => isPhotoRendition(file.variant)) : undefined)
  );
}
