import type { Nullable, SelectQueryBuilder } from 'kysely';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { isPhotoRendition } from '../photo/renditions/sizes';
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
  const stored = await visibleMedia(ctx.db, grant, mediaId)
    .innerJoin('files', 'files.media_id', 'media.id')
    .select(['memories.status', 'memories.writer'])
    .select(['key', 'variant', 'content_type', 'files.bytes', 'filename'])
    .execute();
  if (!stored.every((file) => canReadMemory(file, grant, writers))) return notFound;

  // An original's metadata can reveal a home's location, so it is never served in place of a rendition that
  // is not ready.
  const offered = stored.filter((file) => file.variant !== 'original' || grant.can('seeOriginals'));
  const file =
    offered.find((candidate) => candidate.variant === variant) ??
    (isPhotoRendition(variant)
      ? offered.find((candidate) => isPhotoRendition(candidate.variant))
      : undefined);
  if (!file) return notFound;

  const headers = new Headers({ ETag: `"${file.key}"`, 'Content-Type': file.content_type });
  if (grant.memorial.privacy !== 'public') headers.set('X-Robots-Tag', 'noindex');
  if (file.variant === 'original')
    headers.set('Content-Disposition', `attachment; filename="${file.filename}"`);
  if (request.headers.get('if-none-match')?.includes(file.key))
    return new Response(null, { status: 304, headers });

  return sendStoredFile(ctx, file, request, headers);
}

type Viewer = Grant<'seeFiles'> | Grant<'view'>;
type WithMemory = Omit<Tables, 'memories'> & { memories: Nullable<Tables['memories']> };

/** Selects a media item, joined to its memory if it has one. The caller must still check `canReadMemory`. */
export function visibleMedia(
  db: Database,
  grant: Viewer,
  mediaId: string,
): SelectQueryBuilder<WithMemory, 'media' | 'memories', object> {
  return db
    .selectFrom('media')
    .leftJoin('memories', 'memories.id', 'media.memory_id')
    .where('media.id', '=', mediaId)
    .where('media.memorial_id', '=', grant.memorial.id)
    .where('media.taken_down', '=', 0)
    .where((eb) => eb('memories.id', 'is', null).or('memories.taken_down', '=', 0))
    .$if(!grant.memorial.shows.audio && !grant.can('arrangeMedia'), (query) =>
      query.where('media.kind', '!=', 'audio'),
    );
}

/**
 * A photo attached to a memory is visible to whoever can read that memory. Album files have no memory
 * (`writer` is null), and always pass.
 */
export function canReadMemory(
  { status, writer }: { status: string | null; writer: string | null },
  grant: Viewer,
  writers: string[],
): boolean {
  if (writer === null || grant.can('moderate')) return true;
  if (!grant.can('seeWall')) return false;
  return status === 'approved' || writers.includes(writer) || (status === 'waiting' && grant.can('screen'));
}
