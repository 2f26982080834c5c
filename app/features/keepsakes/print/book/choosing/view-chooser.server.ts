import { inAlbumOrder } from '~/features/media/album/album-order.server';
import { ownMediaItemFrom } from '~/features/media/media-item-from-row.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { memoryFrom } from '~/features/tributes/memories/memory-from-row.server';
import { withMemoryMedia } from '~/features/tributes/memory-media/with-memory-media.server';
import type { Platform } from '~/platform/platform.server';
import { printablePhotos } from '../../printable-photos.server';
import type { BookList } from './book-choices';
import { readBookChoices } from './book-row.server';
import { printableMemories, readSelection } from './book-selection.server';
import type { ChooserView } from './chooser-view';

const pageSizes = { photos: 60, memories: 30 };

export async function viewChooser(
  { db }: Platform,
  grant: Grant<'edit'>,
  list: BookList,
  query: URLSearchParams,
): Promise<ChooserView> {
  const picks = (await readBookChoices(db, grant))[list];
  const { ids, total } = await readSelection(db, grant, list, picks);
  const onlyChosen = query.get('show') === 'chosen';
  const size = onlyChosen ? ids.length : pageSizes[list];
  const lastPage = onlyChosen ? 1 : Math.max(1, Math.ceil(total / size));
  const page = Math.min(lastPage, Math.max(1, Math.trunc(Number(query.get('page'))) || 1));
  const offset = (page - 1) * size;

  const photoRows =
    list === 'photos' && size > 0
      ? await inAlbumOrder(printablePhotos(db, grant))
          .$if(onlyChosen, (photos) => photos.where('id', 'in', ids))
          .selectAll()
          .limit(size)
          .offset(offset)
          .execute()
      : [];
  const memoryRows =
    list === 'memories' && size > 0
      ? await printableMemories(db, grant)
          .$if(onlyChosen, (memories) => memories.where('id', 'in', ids))
          .selectAll()
          .limit(size)
          .offset(offset)
          .execute()
      : [];
  return {
    memorialId: grant.memorial.id,
    pagePhase: grant.memorial.phase,
    list,
    photos: photoRows.map(ownMediaItemFrom),
    memories: await withMemoryMedia(db, [grant], memoryRows.map(memoryFrom)),
    checked: [...photoRows, ...memoryRows].map(({ id }) => id).filter((id) => ids.includes(id)),
    count: ids.length,
    total,
    onlyChosen,
    page,
    lastPage,
    hasPicks: Object.keys(picks).length > 0,
  };
}
