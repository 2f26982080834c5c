import { inAlbumOrder } from '~/features/media/album/album-order.server';
import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import { albumMedia } from '~/features/media/queries/visible-media.server';
import { buildLifeView } from '~/features/memorial-page/life/build-life-view';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { favoriteKinds, favoriteLabel } from '~/features/memorials/life/favorites';
import { readLife } from '~/features/memorials/life/life-row.server';
import { petOf } from '~/features/memorials/memorial';
import { readOfferingCounts } from '~/features/tributes/candles-and-flowers/read-offering-counts.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { printablePhotos } from '../printable-photos.server';
import type { BookContent } from './book-content';
import { bookLimits } from './book-limits';
import { readBookChoices } from './choosing/book-row.server';
import { readSelection } from './choosing/book-selection.server';
import { printPhotosOnce } from './print-photos-once.server';
import { readBookWall } from './read-book-wall.server';

/** A part that is switched off on the page stays out of the book too. */
export async function readBookContent(platform: Platform, grant: Grant<'edit'>): Promise<BookContent> {
  const { db } = platform;
  const { memorial } = grant;
  const choices = await readBookChoices(db, grant);
  const photos = await readSelection(db, grant, 'photos', choices.photos);
  const memories = await readSelection(db, grant, 'memories', choices.memories);
  const life = await readLife(db, grant);
  const { story, remembered, favorites, timeline } = buildLifeView(memorial, life, [], memorial.shows);
  const { leftOut, ...wall } = await readBookWall(db, grant, memories.ids);
  const recordings = await readRecordings(db, grant);
  const photoRows =
    photos.ids.length > 0
      ? await inAlbumOrder(printablePhotos(db, grant)).selectAll().where('id', 'in', photos.ids).execute()
      : [];
  return {
    ...wall,
    pet: petOf(memorial),
    homecoming: memorial.shows.timeline ? life.homecoming : null,
    story,
    details: [
      ...favoriteKinds.map((kind) => ({ label: favoriteLabel(kind), text: favorites[kind] ?? '' })),
      ...remembered.map(({ words, answer }) => ({ label: words, text: answer })),
    ].filter(({ text }) => text),
    events: timeline.filter((entry) => entry.kind !== 'pictures'),
    ...(await printPhotosOnce(db, grant, photoRows, wall.memories)),
    recordings: recordings.printed,
    counts: await readOfferingCounts(platform, grant),
    chosen: { photos: photos.ids.length, memories: memories.ids.length },
    totals: { photos: photos.total, memories: memories.total },
    leftOut: { ...leftOut, recordings: recordings.leftOut },
  };
}

async function readRecordings(
  db: Database,
  grant: Grant<'edit'>,
): Promise<{ printed: BookContent['recordings']; leftOut: number }> {
  const all = albumMedia(db, grant)
    .where('kind', 'in', grant.memorial.shows.audio ? ['video', 'audio'] : ['video'])
    .where('veiled', '=', 0);
  const { count } = await all.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  const rows = await inAlbumOrder(all.orderBy('starred', 'desc'))
    .selectAll()
    .limit(bookLimits.recordings)
    .execute();
  return { printed: rows.map(mediaItemFrom), leftOut: count - rows.length };
}
