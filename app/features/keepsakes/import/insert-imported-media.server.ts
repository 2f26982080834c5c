import { unplaced } from '~/features/media/album/album-order.server';
import { isOwnersDate } from '~/features/media/dates/owners-date';
import { joinLivePhoto } from '~/features/media/live-photos/join-live-photo.server';
import { convertRecordingJob } from '~/features/media/recording/convert/convert-recording.server';
import { insertMedia, type StagedMedia } from '~/features/media/storage/store-media.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { deterministicUuid } from '~/lib/deterministic-uuid.server';
import type { Database } from '~/platform/database/database.server';
import { enqueue } from '~/platform/jobs/job.server';
import type { CheckedMediaItem } from './check-export';
import type { ImportTarget, StagedMediaItems } from './import-target.server';
import type { CheckedExport } from './read-exports.server';

type Columns = Parameters<typeof insertMedia>[3];

interface PlacedItem {
  item: CheckedMediaItem;
  columns: Columns;
}

const batchSize = 50;

/**
 * Returns each item's id. Takes each item that it records out of `staged`. One that an earlier attempt recorded stays, to
 * be abandoned.
 */
export async function insertImportedMedia(
  { id: memorialId, exported, change }: ImportTarget,
  staged: StagedMediaItems,
  memoryIds: Map<number, string>,
): Promise<Map<CheckedMediaItem, string>> {
  const all = placeItems(exported, staged, memoryIds).map((placed, index) => ({
    ...placed,
    id: deterministicUuid([memorialId, 'media', index]),
  }));
  const ids = new Map(all.map(({ item, id }) => [item, id]));
  const cover = exported.album.find((item) => item.cover && !item.veiled && item.kind === 'photo');

  for (let start = 0; start < all.length; start += batchSize) {
    const batch = all.slice(start, start + batchSize);
    const recorded: CheckedMediaItem[] = [];
    await change(async (transaction, locked) => {
      const present = await transaction
        .selectFrom('media')
        .select('id')
        .where(
          'id',
          'in',
          batch.map(({ id }) => id),
        )
        .execute();
      for (const { id, item, columns } of batch) {
        if (present.some((row) => row.id === id)) continue;
        const media = staged.get(item);
        if (!media) throw new Error(`${item.source.path} was not staged`);
        const row = await insertMedia(transaction, locked, withoutConversion(media), {
          id,
          motion_id: item.motion && ids.get(item.motion),
          ...columnsOf(item),
          ...columns,
        });
        // An earlier release listed the two halves apart.
        await joinLivePhoto(transaction, locked, row, { isNew: false });
        if (item === cover) await setMemorialColumns(transaction, locked, { cover_id: id });
        recorded.push(item);
      }
    });
    for (const item of recorded) staged.delete(item);
  }
  return ids;
}

/** A conversion gives up on a memorial that is marked as deleted, so `queueImportedConversions` queues it later. */
function withoutConversion(media: StagedMedia): StagedMedia {
  const { followUp, ...prepared } = media.prepared;
  return followUp === convertRecordingJob ? { ...media, prepared } : media;
}

/** Call in the transaction that hands the memorial over. It goes by the rows, which an earlier attempt may have written. */
export async function queueImportedConversions(transaction: Database, memorialId: string): Promise<void> {
  const waiting = await transaction
    .selectFrom('media')
    .select('id')
    .where('memorial_id', '=', memorialId)
    .where('conversion', '=', 'queued')
    .orderBy('position')
    .execute();
  for (const { id } of waiting) await enqueue(transaction, convertRecordingJob, id, { group: memorialId });
}

/** The memories' own items, then the album's, then the videos of its Live Photos. */
function placeItems(
  { album, memoryMedia }: CheckedExport,
  staged: StagedMediaItems,
  memoryIds: Map<number, string>,
): PlacedItem[] {
  const placed: PlacedItem[] = [];
  const memoryOf = new Map<CheckedMediaItem, string | undefined>();
  for (const [index, { media, albumPhotos }] of memoryMedia) {
    const memory_id = memoryIds.get(index);
    for (const photo of albumPhotos) memoryOf.set(photo, memory_id);
    for (const item of media)
      placed.push({ item, columns: { collection: 'memory', memory_id, dated: null, taken_on: null } });
  }

  const byDate = isInDateOrder(album, staged);
  for (const [index, item] of album.entries()) {
    const columns: Columns = {
      collection: 'album',
      place: byDate || item.kind === 'audio' ? unplaced : index,
      ...((memoryOf.has(item) || !isDatedAfresh(item)) && { dated: item.date }),
      memory_id: memoryOf.get(item),
      album_choice: memoryOf.has(item) ? 'owner' : null,
    };
    placed.push({ item, columns });
  }
  for (const { motion } of album)
    if (motion) placed.push({ item: motion, columns: { collection: 'motion' } });
  return placed;
}

/** Reader 0 missed many dates and took some false ones. */
function isDatedAfresh({ readerVersion, source, date, takenAt }: CheckedMediaItem): boolean {
  return readerVersion === 0 && source.role === 'original' && !isOwnersDate(date, takenAt);
}

/** An album in date order is given no manual order, so that photos added later are still sorted by date. */
function isInDateOrder(album: CheckedMediaItem[], staged: StagedMediaItems): boolean {
  const keys = album
    .filter(({ kind }) => kind !== 'audio')
    .map(
      (item) =>
        `${item.date ?? '9999'} ${(isDatedAfresh(item) ? item.takenAt : staged.get(item)?.prepared.columns.taken_on) ?? ''}`,
    );
  return keys.every((key, index) => (keys[index - 1] ?? '') <= key);
}

function columnsOf(item: CheckedMediaItem): Partial<Columns> {
  return {
    caption: item.caption,
    created_at: item.addedAt,
    veiled: item.veiled ? 1 : 0,
    starred: item.starred ? 1 : 0,
    from_family: item.fromFamily ? 1 : 0,
    added_by: item.addedBy,
    captured_as: item.capturedAs,
    focal_chosen: item.focalPoint ? 1 : 0,
  };
}
