import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import { inAlbumOrder } from '../album/album-order.server';
import { featuredCount } from '../limits';
import type { MediaItem } from '../media-item';
import { mediaItemFrom } from '../media-item-from-row.server';
import { picturesOf } from '../queries/visible-media.server';
import { bestPictures } from './best-pictures.server';

const leastLargeSide = 600;
const mostLargeRatio = 1.9;

/** The pictures on the memorial's page. The first is shown large, and is a star if there is one. */
export async function featuredPictures(db: Database, grant: ReadGrant): Promise<MediaItem[]> {
  const best = await bestPictures(db, grant, { count: featuredCount });
  const stars = best.filter(({ starred }) => starred);
  // The last may be the main photo, which is already large at the top of the page.
  const choices = stars.length > 0 ? stars : best.slice(0, -1);
  const large = choices.find(looksWellLarge) ?? choices.find(({ veiled }) => !veiled);
  const ordered = large ? [large, ...best.filter((picture) => picture !== large)] : best;
  return [...ordered, ...(await veiledPictures(db, grant, featuredCount - best.length))];
}

/** Pictures from the last days take only the room that is left. */
async function veiledPictures(db: Database, grant: ReadGrant, count: number): Promise<MediaItem[]> {
  if (count === 0) return [];
  const veiled = picturesOf(db, grant).where('veiled', '=', 1).where('starred', '=', 0);
  return (await inAlbumOrder(veiled).selectAll().limit(count).execute()).map(mediaItemFrom);
}

function looksWellLarge({ kind, veiled, width, height }: MediaItem): boolean {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  return kind === 'photo' && !veiled && short >= leastLargeSide && long / short <= mostLargeRatio;
}
