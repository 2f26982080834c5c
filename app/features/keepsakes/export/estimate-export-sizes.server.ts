import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { letterPhotosOf } from '~/features/journal/letters/photo/letter-photo-rows.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { exportFilters } from './export-filters.server';
import type { ExportForm } from './export-format';
import { packFilmVideos } from './pack-film-videos.server';
import { packMediaItem } from './pack-media-item.server';
import { readMediaItems } from './read-media-items.server';

/**
 * The bytes of media in each form of export, so that someone on a phone knows the size before downloading.
 * Only the viewer's own letters count, so it tells them nothing of anyone else's.
 */
export async function estimateExportSizes(
  { db, account }: RequestContext,
  grant: Grant<'edit'>,
): Promise<Record<ExportForm, number>> {
  const { album, byMemory } = await readMediaItems(db, grant);
  const memories = await db
    .selectFrom('media')
    .innerJoin('memories', 'memories.id', 'media.memory_id')
    .select(['memories.id', 'status', 'owners_only', 'offering'])
    .distinct()
    .where('media.memorial_id', '=', grant.memorial.id)
    .execute();

  async function sizeOf(form: ExportForm): Promise<number> {
    const videos = await packFilmVideos(db, grant, form);
    const { hasWords, hasInAlbum, hasFilesOf } = exportFilters(grant.memorial, form);
    return [
      ...album.filter(hasInAlbum),
      ...memories.filter(hasWords).flatMap(({ id }) => byMemory.get(id) ?? []),
    ]
      .filter(hasFilesOf)
      .flatMap((stored) => packMediaItem(stored, '', form).entries)
      .concat(videos.map(({ entry }) => entry))
      .reduce((sum, { bytes }) => sum + bytes, 0);
  }
  const letterPhotos = await letterPhotosOf(db, account?.id ?? '')
    .select((eb) => eb.fn.sum<number | null>('bytes').as('bytes'))
    .where('memorial_id', '=', grant.memorial.id)
    .executeTakeFirstOrThrow();
  return {
    complete: (await sizeOf('complete')) + (letterPhotos.bytes ?? 0),
    sharing: await sizeOf('sharing'),
  };
}
