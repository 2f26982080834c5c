import { randomUUID } from 'node:crypto';
import { unplaced } from '~/features/media/album/album-order.server';
import { frameColumns } from '~/features/media/framing/frame-columns.server';
import { insertMedia, type StagedMedia } from '~/features/media/storage/store-media.server';
import { columnsFromValues, type LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { writeLife } from '~/features/memorials/life/life-row.server';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { statusForVisitors } from '~/features/memorials/queries/visible-memories.server';
import { claimUrl } from '~/features/memorials/urls/claim-url.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { reapplyTakedowns } from '~/features/moderation/takedowns/reapply-takedowns.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { CheckedExport, CheckedMediaItem, CheckedMemory } from './check-export';

export type StagedMediaItems = Map<CheckedMediaItem, StagedMedia>;

interface ImportTarget {
  transaction: Database;
  locked: LockedMemorial;
  staged: StagedMediaItems;
}

/** This `writer` matches no account or browser, so only the owners can remove an imported memory. */
const writer = 'imported';

export async function insertImportedMemorial(
  transaction: Database,
  {
    id,
    ownerId,
    exported,
    staged,
  }: { id: string; ownerId: string; exported: CheckedExport; staged: StagedMediaItems },
): Promise<void> {
  const { life, customUrl } = exported.values;
  const now = timestamp();
  await transaction
    .insertInto('memorials')
    .values({
      ...columnsFromValues({ ...exported.values, customUrl: null }),
      id,
      owner_id: ownerId,
      created_at: now,
      updated_at: now,
      published_at: exported.publishedAt,
    })
    .execute();
  const locked = await lockMemorial(transaction, id);
  if (!locked) throw new Error('The imported memorial was not inserted');
  const target = { transaction, locked, staged };
  await writeLife(transaction, locked, life);
  await transaction
    .insertInto('memorial_tributes')
    .values({ memorial_id: id, ...exported.counts, updated_at: now })
    .execute();
  // An album's photo may belong to a memory, whose row must be there first.
  const memoryOf = await insertMemories(target, exported);
  const coverId = await insertAlbum(target, exported.album, memoryOf);
  await reapplyTakedowns(transaction, locked);

  const isUrlClaimed = customUrl && (await claimUrl(transaction, customUrl, id));
  await setMemorialColumns(transaction, locked, {
    cover_id: coverId,
    custom_url: isUrlClaimed ? customUrl : null,
  });
}

/** Returns the id of the cover. */
async function insertAlbum(
  target: ImportTarget,
  album: CheckedMediaItem[],
  memoryOf: Map<CheckedMediaItem, string>,
): Promise<string | null> {
  const byDate = isInDateOrder(album, target.staged);
  let coverId: string | null = null;
  for (const [index, item] of album.entries()) {
    const place = byDate || item.kind === 'audio' ? unplaced : index;
    const id = await insertMediaItem(target, item, {
      collection: 'album',
      place,
      dated: item.date,
      memory_id: memoryOf.get(item),
      album_choice: memoryOf.has(item) ? 'owner' : null,
    });
    if (item.cover && !item.veiled && item.kind === 'photo') coverId ??= id;
  }
  return coverId;
}

/** An album in date order is given no manual order, so that photos added later are still sorted by date. */
function isInDateOrder(album: CheckedMediaItem[], staged: StagedMediaItems): boolean {
  const keys = album
    .filter(({ kind }) => kind !== 'audio')
    .map((item) => `${item.date ?? '9999'} ${staged.get(item)?.prepared.columns.taken_on ?? ''}`);
  return keys.every((key, index) => (keys[index - 1] ?? '') <= key);
}

/** Returns the memory that each of the album's photos belongs to, if it does. */
async function insertMemories(
  target: ImportTarget,
  { memories, thanks }: CheckedExport,
): Promise<Map<CheckedMediaItem, string>> {
  const memoryOf = new Map<CheckedMediaItem, string>();
  if (thanks) await insertWords(target, [thanks], target.locked.id);
  for (const [id, { media = [], albumPhotos = [], replies = [] }] of await insertWords(
    target,
    memories,
    null,
  )) {
    await insertWords(target, replies, id);
    for (const photo of albumPhotos) memoryOf.set(photo, id);
    for (const item of media)
      await insertMediaItem(target, item, {
        collection: 'memory',
        memory_id: id,
        dated: null,
        taken_on: null,
      });
  }
  return memoryOf;
}

async function insertWords(
  { transaction, locked }: ImportTarget,
  all: CheckedMemory[],
  replyTo: string | null,
): Promise<Map<string, CheckedMemory>> {
  // The wall orders memories of the same instant by id.
  const ids = all.map(() => randomUUID()).sort();
  const byId = new Map(all.map((words, index) => [ids[index] ?? randomUUID(), words]));
  for (const [id, { name, text, status, ownersOnly, writtenAt, offering, loved }] of byId) {
    const owners_only = ownersOnly ? 1 : 0;
    await transaction
      .insertInto('memories')
      .values({
        ...{ id, writer, name, text, offering, status },
        memorial_id: locked.id,
        fingerprint: id,
        reply_to: replyTo,
        loved: loved ? 1 : 0,
        owners_only,
        created_at: writtenAt,
        shown_at: statusForVisitors({ status, owners_only }) === 'approved' ? writtenAt : null,
      })
      .execute();
  }
  return byId;
}

async function insertMediaItem(
  { transaction, locked, staged }: ImportTarget,
  item: CheckedMediaItem,
  columns: Parameters<typeof insertMedia>[3],
): Promise<string> {
  const media = staged.get(item);
  if (!media) throw new Error(`${item.source.path} was not staged`);
  const { focalPoint } = item;
  const row = await insertMedia(transaction, locked, media, {
    caption: item.caption,
    created_at: item.addedAt,
    veiled: item.veiled ? 1 : 0,
    starred: item.starred ? 1 : 0,
    ...frameColumns(item.frame),
    from_family: item.fromFamily ? 1 : 0,
    added_by: item.addedBy,
    ...(focalPoint && {
      focal_x: Math.round(focalPoint.x),
      focal_y: Math.round(focalPoint.y),
      focal_chosen: 1,
    }),
    ...columns,
  });
  return row.id;
}
