import type { Selectable } from 'kysely';
import { orderedPictureIds } from '~/features/media/album/album-order.server';
import { featuredPictures } from '~/features/media/best/featured-pictures.server';
import type { MediaRow } from '~/features/media/media-item-from-row.server';
import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

export type FileRow = Selectable<Tables['files']>;

export interface StoredMediaItem {
  row: MediaRow;
  files: FileRow[];
  isCover: boolean;
  /** Its place among the pictures on the page, from 1. */
  featured: number | null;
  /** The video of a Live Photo. */
  motion?: StoredMediaItem | undefined;
}

export interface StoredMediaItems {
  /** Pictures in the owner's order, then sounds. */
  album: StoredMediaItem[];
  byMemory: Map<string, StoredMediaItem[]>;
}

export async function readMediaItems(
  db: Database,
  grant: Grant<'edit'> | Grant<'download'> | Grant<'own'>,
): Promise<StoredMediaItems> {
  const memorialId = grant.memorial.id;
  const rows = await db
    .selectFrom('media')
    .selectAll()
    .where('memorial_id', '=', memorialId)
    .orderBy('position')
    .execute();
  const fileRows = await db
    .selectFrom('files')
    .innerJoin('media', 'media.id', 'files.media_id')
    .selectAll('files')
    .where('media.memorial_id', '=', memorialId)
    .execute();
  const places = new Map((await orderedPictureIds(db, grant)).map((id, place) => [id, place]));
  const cover = await mainPhotoOf(db, grant);
  const onPage = new Map((await featuredPictures(db, grant)).map(({ id }, index) => [id, index + 1]));

  const filesOf = groupBy(fileRows, (file) => file.media_id);
  const items = rows.flatMap((row) => {
    const files = filesOf.get(row.id);
    // A row has no files if it was removed between the two queries.
    return files ? { row, files, isCover: row.id === cover?.id, featured: onPage.get(row.id) ?? null } : [];
  });
  const placeOf = ({ row }: StoredMediaItem): number => places.get(row.id) ?? places.size;
  // A new collection does not compile until it is listed here. Give it a place in the export too.
  const collections: Record<MediaRow['collection'], StoredMediaItem[]> = {
    album: [],
    memory: [],
    motion: [],
    removed: [],
    film: [],
  };
  for (const item of items) collections[item.row.collection].push(item);
  const motions = new Map(collections.motion.map((item) => [item.row.id, item]));
  for (const item of collections.album) item.motion = motions.get(item.row.motion_id ?? '');
  return {
    album: collections.album.sort((a, b) => placeOf(a) - placeOf(b)),
    byMemory: groupBy(collections.memory, ({ row }) => row.memory_id ?? ''),
  };
}

/** By memory, including those that are also in the album. One statement, so each item comes with all its files. */
export async function readItemsOfMemories(
  db: Database,
  memoryIds: string[],
): Promise<Map<string, StoredMediaItem[]>> {
  if (memoryIds.length === 0) return new Map();
  const joined = await db
    .selectFrom('media')
    .innerJoin('files', 'files.media_id', 'media.id')
    .selectAll('media')
    .select(['key', 'media_id', 'variant', 'content_type'])
    .select(['files.bytes as fileBytes', 'files.sha256 as fileSha256'])
    .where('memory_id', 'in', memoryIds)
    .where('collection', '<>', 'removed')
    .orderBy('position')
    .execute();
  const items = new Map<string, StoredMediaItem>();
  for (const { key, media_id, variant, content_type, fileBytes, fileSha256, ...row } of joined) {
    const item = items.get(row.id) ?? { row, files: [], isCover: false, featured: null };
    item.files.push({ key, media_id, variant, content_type, bytes: fileBytes, sha256: fileSha256 });
    items.set(row.id, item);
  }
  return groupBy([...items.values()], ({ row }) => row.memory_id ?? '');
}

export function groupBy<T>(things: T[], keyOf: (thing: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const thing of things) {
    const group = groups.get(keyOf(thing));
    if (group) group.push(thing);
    else groups.set(keyOf(thing), [thing]);
  }
  return groups;
}
