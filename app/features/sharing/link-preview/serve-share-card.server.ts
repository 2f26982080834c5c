import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { mainPhotoOf } from '~/features/media/main-photos.server';
import { isPhotoRendition } from '~/features/media/photo/renditions/sizes';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { drawCard } from './draw-share-card.server';
import { layOutCard } from './share-card-layout';
import { shareCardFor, shareCardVersion, type ShareCard } from './share-card.server';

const oneAtATime = pLimit(1);

/**
 * Keyed by a hash of the card's content, so entries never go stale. Simultaneous requests share one render.
 */
const cardCache = new LRUCache<string, Buffer, () => Promise<Buffer>>({
  max: 400,
  maxSize: 24 * 1024 * 1024,
  sizeCalculation: (jpeg) => jpeg.length,
  // A card that is evicted while it is being drawn must still reach the requests that are waiting for it.
  ignoreFetchAbort: true,
  fetchMethod: (_version, _stale, { context: draw }) => oneAtATime(draw),
});

/**
 * Always serves the current card, so an old URL never shows a photo that has since been removed or veiled.
 */
export async function serveCard(
  { db, files }: Platform,
  { memorial }: Grant<'seeShareCard'>,
  request: Request,
): Promise<Response> {
  const wanted = shareCardFor(memorial, await mainPhotoOf(db, memorial.id));
  const key = wanted.photo && (await findRenditionKey(db, wanted.photo));
  const card = key ? wanted : { ...wanted, photo: null };
  const version = shareCardVersion(card);

  const headers = new Headers({ ETag: `"${version}"`, 'Content-Type': 'image/jpeg' });
  if (memorial.privacy !== 'public') headers.set('X-Robots-Tag', 'noindex');
  if (request.headers.get('if-none-match')?.includes(version))
    return new Response(null, { status: 304, headers });

  const jpeg = await cardCache.forceFetch(version, {
    context: async () =>
      drawCard(card, key ? await files.withLocalFile(key, (path) => readFile(path)) : null),
  });
  headers.set('Content-Length', String(jpeg.length));
  return new Response(new Uint8Array(jpeg), { headers });
}

/**
 * The storage key of the smallest rendition that fills the picture's box. Renditions are already rotated, and
 * have no location metadata.
 */
async function findRenditionKey(
  db: Database,
  photo: NonNullable<ShareCard['photo']>,
): Promise<string | undefined> {
  const stored = await db
    .selectFrom('files')
    .innerJoin('media', 'media.id', 'files.media_id')
    .select(['key', 'variant'])
    .where('media_id', '=', photo.id)
    .where('rotation', '=', photo.rotation)
    .execute();
  const renditions = stored
    .filter(({ variant }) => isPhotoRendition(variant))
    .map(({ key, variant }) => ({ key, width: parseInt(variant) }))
    .sort((a, b) => a.width - b.width);
  const needed = layOutCard(photo).picture.width;
  return (renditions.find(({ width }) => width >= needed) ?? renditions.at(-1))?.key;
}
