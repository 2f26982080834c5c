import { typesettingMemory } from '~/features/artwork/typesetting/typesetting-memory.server';
import { archShape, cropOf } from '~/features/media/framing/frame';
import { findRenditionKey } from '~/features/media/photo/renditions/find-rendition.server';
import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { hasIndexableFiles } from '~/features/memorials/memorial';
import { inLanguage } from '~/lib/language/in-language.server';
import { refusalResponse } from '~/platform/heavy-work/refusal-response.server';
import { forDownload } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type { Platform } from '~/platform/platform.server';
import { cachedCard } from './card-cache.server';
import type drawShareCard from './draw-share-card.task';
import { layOutCard } from './share-card-layout';
import { shareCardFor, shareCardVersion } from './share-card.server';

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
  const card = key ? wanted : { ...wanted, photo: null };
  const version = shareCardVersion(card);

  const headers = new Headers({ ETag: `"${version}"`, 'Content-Type': 'image/jpeg' });
  if (!hasIndexableFiles(memorial)) headers.set('X-Robots-Tag', 'noindex');
  if (request.headers.get('if-none-match')?.includes(version))
    return new Response(null, { status: 304, headers });

  const task = { name: 'draw-share-card', memory: typesettingMemory(card.name) };
  const draw = (rendition: string | null): Promise<Buffer> =>
    inLanguage(card.language, () =>
      runTask<typeof drawShareCard>(forDownload(memorial.id, request.signal), task, card, rendition),
    );
  const jpeg = await cachedCard(version, () => (key ? files.withLocalFile(key, draw) : draw(null))).catch(
    refusalResponse,
  );
  if (jpeg instanceof Response) return jpeg;
  headers.set('Content-Length', String(jpeg.length));
  return new Response(new Uint8Array(jpeg), { headers });
}
