import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { renditionAsJpeg } from '~/features/media/compose/rendition-as-jpeg.server';
import { archShape, cropOf } from '~/features/media/framing/frame';
import { findRenditionKey } from '~/features/media/photo/renditions/find-rendition.server';
import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { drawCard } from './draw-share-card.server';
import { layOutCard } from './share-card-layout';
import { shareCardFor, shareCardVersion } from './share-card.server';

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
  grant: Grant<'seeShareCard'>,
  request: Request,
): Promise<Response> {
  const { memorial } = grant;
  const wanted = shareCardFor(memorial, await mainPhotoOf(db, grant));
  const { photo } = wanted;
  const crop = photo?.frame && cropOf(photo, photo.frame);
  const width = crop
    ? layOutCard(archShape).picture.width / crop.width
    : layOutCard(photo ?? archShape).picture.width;
  const key = photo && (await findRenditionKey(db, grant, photo, width));
  const read = (path: string): Promise<Buffer> => (crop ? renditionAsJpeg(path, { crop }) : readFile(path));
  const card = key ? wanted : { ...wanted, photo: null };
  const version = shareCardVersion(card);

  const headers = new Headers({ ETag: `"${version}"`, 'Content-Type': 'image/jpeg' });
  if (memorial.privacy !== 'public') headers.set('X-Robots-Tag', 'noindex');
  if (request.headers.get('if-none-match')?.includes(version))
    return new Response(null, { status: 304, headers });

  const jpeg = await cardCache.forceFetch(version, {
    context: async () => drawCard(card, key ? await files.withLocalFile(key, read) : null),
  });
  headers.set('Content-Length', String(jpeg.length));
  return new Response(new Uint8Array(jpeg), { headers });
}
