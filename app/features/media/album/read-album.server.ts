import { sql } from 'kysely';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { albumPageSize } from '../limits';
import { mediaItemFrom, type MediaRow } from '../media-item-from-row.server';
import { picturesOf } from '../queries/visible-media.server';
import { pageOf, type AlbumSlice } from './album';
import { inAlbumOrder } from './album-order.server';

interface ReadOptions {
  /** The raw value from the URL. A number past the end gives the last page. */
  page?: string | null;
  size?: number;
  /** For the slideshow: no videos, and nothing from the last days. */
  stillsOnly?: boolean;
}

export async function readAlbum(
  platform: Platform,
  grant: Grant<'view'>,
  options: ReadOptions,
): Promise<AlbumSlice> {
  return (await readAlbumRows(platform, grant, options)).part;
}

export async function readAlbumRows(
  { db }: Platform,
  grant: Grant<'view'>,
  { page, size = albumPageSize, stillsOnly = false }: ReadOptions,
): Promise<{ part: AlbumSlice; rows: MediaRow[] }> {
  const all = picturesOf(db, grant);
  const pictures = stillsOnly ? all.where('kind', '=', 'photo').where('veiled', '=', 0) : all;
  // A separate subquery on the `media_veiled` index, so that the other counts need only the album's index.
  const veiled = pictures
    .where('kind', '=', 'photo')
    .where(sql<boolean>`veiled = 1`)
    .select(({ fn }) => fn.countAll<number>().as('count'));
  const { total, stills, veiledStills } = await pictures
    .select(({ fn }) => [
      fn.countAll<number>().as('total'),
      fn.countAll<number>().filterWhere('kind', '=', 'photo').as('stills'),
      veiled.as('veiledStills'),
    ])
    .executeTakeFirstOrThrow();

  const asked = Math.max(1, Math.floor(Number(page)) || 1);
  const start = (Math.min(asked, pageOf(total - 1)) - 1) * albumPageSize;
  const rows =
    total === 0 ? [] : await inAlbumOrder(pictures).selectAll().limit(size).offset(start).execute();
  return {
    part: { photos: rows.map(mediaItemFrom), start, total, stills, veiledStills: veiledStills ?? 0 },
    rows,
  };
}
