import type { Grant } from '~/features/memorials/access/authorize.server';
import { approvedMemories, visibleMemories } from '~/features/memorials/queries/visible-memories.server';
import type { Memory } from '~/features/tributes/memories/memory';
import { memoryFrom } from '~/features/tributes/memories/memory-from-row.server';
import { countMemories } from '~/features/tributes/memories/read-wall.server';
import { withMemoryMedia } from '~/features/tributes/memory-media/with-memory-media.server';
import type { Database } from '~/platform/database/database.server';
import type { BookContent } from './book-content';
import { bookLimits } from './book-limits';
import { printableMemories } from './choosing/book-selection.server';

type BookWall = Pick<BookContent, 'memories' | 'thanks' | 'dedications'> & {
  leftOut: Omit<BookContent['leftOut'], 'recordings'>;
};

export async function readBookWall(db: Database, grant: Grant<'edit'>, ids: string[]): Promise<BookWall> {
  const rows =
    ids.length > 0 ? await printableMemories(db, grant).selectAll().where('id', 'in', ids).execute() : [];
  const memories = await withMemoryMedia(db, [grant], rows.map(memoryFrom));
  const allPhotos = memories.map(({ photos = [] }) => photos.filter(({ veiled }) => !veiled));
  const photos = shareOut(allPhotos, bookLimits.memoryPhotos);
  const replies = await readAnswers(db, grant, ids, bookLimits.replies);
  const thanks = await readAnswers(db, grant, [grant.memorial.id], 1);
  const dedications = await approvedMemories(db, grant, 'dedications')
    .selectAll()
    .orderBy('created_at')
    .orderBy('id')
    .limit(bookLimits.dedications)
    .execute();
  return {
    memories: memories.map(({ recording, ...memory }, index) => ({
      ...memory,
      ...(recording && !recording.veiled && { recording }),
      photos: photos[index] ?? [],
      replies: replies.printed.filter(({ replyTo }) => replyTo === memory.id),
    })),
    thanks: thanks.printed[0] ?? null,
    dedications: dedications.map(memoryFrom),
    leftOut: {
      memoryPhotos: allPhotos.flat().length - photos.flat().length,
      replies: replies.leftOut,
      dedications: (await countMemories(db, grant, 'dedications')) - dedications.length,
    },
  };
}

/** Replies, under the same rule as `approvedMemories`. */
async function readAnswers(
  db: Database,
  grant: Grant<'edit'>,
  to: string[],
  limit: number,
): Promise<{ printed: Memory[]; leftOut: number }> {
  if (to.length === 0 || !grant.can('seeWall')) return { printed: [], leftOut: 0 };
  const all = visibleMemories(db, grant)
    .where('reply_to', 'in', to)
    .where('status', '=', 'approved')
    .$if(grant.memorial.privacy !== 'private', (query) => query.where('owners_only', '=', 0));
  const { count } = await all.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  const rows = await all.selectAll().orderBy('created_at').orderBy('id').limit(limit).execute();
  return { printed: rows.map(memoryFrom), leftOut: count - rows.length };
}

/** Every list gets its first item before any gets its second. */
function shareOut<Item>(lists: Item[][], limit: number): Item[][] {
  const turns = lists.flatMap((list) => list.map((item, turn) => ({ item, turn })));
  const kept = new Set(
    turns
      .sort((a, b) => a.turn - b.turn)
      .slice(0, limit)
      .map(({ item }) => item),
  );
  return lists.map((list) => list.filter((item) => kept.has(item)));
}
