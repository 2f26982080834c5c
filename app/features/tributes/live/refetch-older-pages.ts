import { href } from 'react-router';
import { getJson } from '~/lib/browser/fetch-json';
import type { Wall } from '../memories/memory';

/**
 * Given a fresh first page, fetches older pages as far back as the viewer had loaded, so that memories
 * removed from those pages disappear too.
 */
export async function refetchOlderPages(
  memorialId: string,
  firstPage: Wall,
  shown: () => Wall,
  signal: AbortSignal,
): Promise<Wall> {
  let wall = firstPage;
  while (wall.older && showsOlderThan(shown(), wall.older)) {
    const reply = await getJson<Wall>(href('/memorial/:id/tributes', { id: memorialId }), {
      before: wall.older,
    });
    if (signal.aborted) throw new Error('The stream has closed');
    if (!reply.ok) throw new Error(reply.message);
    wall = { ...wall, ...reply.data, memories: [...wall.memories, ...reply.data.memories] };
  }
  return wall;
}

function showsOlderThan({ memories }: Wall, cursor: string): boolean {
  return memories.some(({ status, createdAt, id }) => status !== 'waiting' && `${createdAt}_${id}` < cursor);
}
