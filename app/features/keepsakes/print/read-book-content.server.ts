import { mediaItemFrom, type MediaRow } from '~/features/media/media-item-from-row.server';
import { mediaOfMemories, memoryMediaKind } from '~/features/media/queries/memory-photos.server';
import { buildLifeView } from '~/features/memorial-page/life/build-life-view';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { favoriteKinds, favoriteLabels } from '~/features/memorials/life/favorites';
import { readLife } from '~/features/memorials/life/life-row.server';
import { approvedMemories } from '~/features/memorials/queries/visible-memories.server';
import type { Memory } from '~/features/tributes/memories/memory';
import { memoryFrom } from '~/features/tributes/memories/memory-from-row.server';
import { countMemories } from '~/features/tributes/memories/read-wall.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { bookLimits, type BookContent } from './printed-keepsake';

/** For a memory that has no words. */
const standIns = {
  audio: '(A recording, which plays on the page.)',
  video: '(A video, which plays on the page.)',
  photo: '',
};

/** A part that is switched off on the page stays out of the book too. */
export async function readBookContent(
  { db }: Platform,
  grant: Grant<'edit'>,
  photosLeftOut: number,
): Promise<BookContent> {
  const { memorial } = grant;
  const life = buildLifeView(memorial, await readLife(db, grant), [], memorial.shows);
  const memories = await earliestMemories(db, grant);
  const approved = await countMemories(db, grant, 'wall');
  const photos = await photoRowsOf(db, grant, memories);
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

async function earliestMemories(db: Database, grant: Grant<'edit'>): Promise<Memory[]> {
  const rows = await approvedMemories(db, grant, 'wall')
    .selectAll()
    .select(memoryMediaKind.as('mediaKind'))
    .orderBy('created_at')
    .orderBy('id')
    .limit(bookLimits.memories)
    .execute();
  let characters = 0;
  return rows
    .filter(({ text }) => (characters += text.length) <= bookLimits.memoryCharacters)
    .map((row) => memoryFrom({ ...row, text: row.text || standIns[row.mediaKind ?? 'photo'] }));
}

async function photoRowsOf(db: Database, grant: Grant<'edit'>, memories: Memory[]): Promise<MediaRow[]> {
  if (memories.length === 0) return [];
  return mediaOfMemories(db, [grant], memories)
    .selectAll()
    .where('kind', '=', 'photo')
    .where('veiled', '=', 0)
    .orderBy('position')
    .execute();
}
