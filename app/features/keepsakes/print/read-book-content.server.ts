import { mediaItemFrom, type MediaRow } from '~/features/media/media-item-from-row.server';
import { buildLifeView } from '~/features/memorial-page/life/build-life-view';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { favoriteKinds, favoriteLabels } from '~/features/memorials/life/favorites';
import { readLife } from '~/features/memorials/life/life-row.server';
import type { Memory } from '~/features/tributes/memories/memory';
import { countMemories, memoryFrom } from '~/features/tributes/memories/read-wall.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { bookLimits, type BookContent } from './printed-keepsake';

/** A part that is switched off on the page stays out of the book too. */
export async function readBookContent(
  { db }: Platform,
  { memorial }: Grant<'edit'>,
  photosLeftOut: number,
): Promise<BookContent> {
  const { id, shows } = memorial;
  const life = buildLifeView(memorial, await readLife(db, id), [], shows);
  const memories = shows.tributes ? await earliestMemories(db, id) : [];
  const approved = shows.tributes ? await countMemories(db, id) : 0;
  const photos = await photoRowsOf(db, memories);
  const printed = photos.slice(0, bookLimits.memoryPhotos);
  return {
    story: life.story,
    details: [
      ...life.remembered.map(({ words, answer }) => ({ label: words, text: answer })),
      ...favoriteKinds.map((kind) => ({ label: favoriteLabels[kind], text: life.favorites[kind] ?? '' })),
    ].filter(({ text }) => text),
    events: life.timeline.filter((entry) => entry.kind !== 'pictures'),
    memories: memories.map((memory) => ({
      ...memory,
      photos: printed.filter((row) => row.memory_id === memory.id).map(mediaItemFrom),
    })),
    leftOut: {
      photos: photosLeftOut,
      memories: approved - memories.length,
      memoryPhotos: photos.length - printed.length,
    },
  };
}

async function earliestMemories(db: Database, memorialId: string): Promise<Memory[]> {
  const rows = await db
    .selectFrom('memories')
    .selectAll()
    .where('memorial_id', '=', memorialId)
    .where('status', '=', 'approved')
    .orderBy('created_at')
    .orderBy('id')
    .limit(bookLimits.memories)
    .execute();
  let characters = 0;
  return rows
    .filter(({ text }) => (characters += text.length) <= bookLimits.memoryCharacters)
    .map(memoryFrom);
}

async function photoRowsOf(db: Database, memories: Memory[]): Promise<MediaRow[]> {
  if (memories.length === 0) return [];
  const ids = memories.map(({ id }) => id);
  return db
    .selectFrom('media')
    .selectAll()
    .where('memory_id', 'in', ids)
    .where('veiled', '=', 0)
    .where('taken_down', '=', 0)
    .orderBy('position')
    .execute();
}
