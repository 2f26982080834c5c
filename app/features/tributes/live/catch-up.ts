import { getJson } from '~/lib/fetch-json';
import type { Wall } from '../memory';

/** Reads on from a fresh first page as far back as the viewer has opened, so that removals there show too. */
export async function catchUp(
  memorialId: string,
  firstPage: Wall,
  shown: () => Wall,
  signal: AbortSignal,
): Promise<Wall> {
  let wall = firstPage;
  while (wall.older && showsOlderThan(shown(), wall.older)) {
    const reply = await getJson<Wall>(`/memorial/${memorialId}/tributes`, { before: wall.older });
    signal.throwIfAborted();
    if (!reply.ok) throw new Error(reply.message);
    wall = { ...reply.data, memories: [...wall.memories, ...reply.data.memories] };
  }
  return wall;
}

function showsOlderThan({ memories }: Wall, place: string): boolean {
  return memories.some(({ status, createdAt, id }) => status !== 'waiting' && `${createdAt}_${id}` < place);
}
