import { useOnMount } from '~/ui/use-on-mount';
import { refetchOlderPages } from '../live/refetch-older-pages';
import type { TributePage } from '../tribute-sender';
import { replaceList, tributeState, useTributeState, watchForLeaving } from '../tribute-store';
import type { MemoryList, Wall } from './memory';

export function useMemoryList({ memorialId }: TributePage, list: MemoryList, rendered: Wall): Wall {
  // The stream's first page may have come before this island, which the server rendered with an older one.
  useOnMount(() => {
    const first = tributeState()[list];
    if (!first) return;
    const hasLeft = watchForLeaving();
    refetchOlderPages(memorialId, list, first, () => rendered).then(
      (wall) => {
        if (wall !== first && !hasLeft()) replaceList(list, wall);
      },
      () => undefined,
    );
  });
  return useTributeState(list, rendered);
}
