import { memorialPath } from '~/features/memorials/memorial-path';
import { getJson, type JsonReply } from '~/lib/browser/fetch-json';
import { hasWaiting, type MemoryList, type Wall } from '../memories/memory';

export function fetchOlderPage(
  memorialId: string,
  list: MemoryList,
  before: string,
): Promise<JsonReply<Wall>> {
  return getJson(memorialPath(memorialId, 'tributes'), { list, before });
}

/**
 * Given a fresh first page, fetches older pages as far back as the viewer had loaded, so that memories
 * removed from those pages disappear too.
 */
export async function refetchOlderPages(
  memorialId: string,
  list: MemoryList,
  firstPage: Wall,
  shown: () => Wall | undefined,
  signal?: AbortSignal,
): Promise<Wall> {
  let wall = firstPage;
  while (wall.older && showsOlderThan(shown()?.memories ?? [], wall.older)) {
    const reply = await fetchOlderPage(memorialId, list, wall.older);
    if (signal?.aborted) throw new Error('The stream has closed');
    if (!reply.ok) throw new Error(reply.message);
    wall = { ...wall, ...reply.data, memories: [...wall.memories, ...reply.data.memories] };
  }
  return wall;
}

function showsOlderThan(memories: Wall['memories'], cursor: string): boolean {
  return memories.some((memory) => !hasWaiting(memory) && `${memory.createdAt}_${memory.id}` < cursor);
}
