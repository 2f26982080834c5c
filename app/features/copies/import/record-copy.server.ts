import { randomUUID } from 'node:crypto';
import { unplaced } from '~/features/album/album-order.server';
import { recordMedia, type StagedMedia } from '~/features/media/store-media.server';
import { writeLife } from '~/features/memorials/life/life-row.server';
import { columnsFor } from '~/features/memorials/memorial-row.server';
import { claimUrl } from '~/features/memorials/urls.server';
import { carryTakedowns } from '~/features/takedowns/carry-takedowns.server';
import { timestamp } from '~/lib/time';
import type { Database } from '~/platform/database/database.server';
import type { CheckedCopy, CheckedItem } from './check-copy';

export type StagedItems = Map<CheckedItem, StagedMedia>;

interface Target {
  transaction: Database;
  id: string;
  staged: StagedItems;
}

/** This `writer` matches no account or browser, so only the owners can remove an imported memory. */
const writer = 'imported';

export async function recordCopy(target: Target, ownerId: string, copy: CheckedCopy): Promise<void> {
  const { transaction, id } = target;
  const { life, customUrl } = copy.values;
  const now = timestamp();
  await transaction
    .insertInto('memorials')
    .values({
      ...columnsFor({ ...copy.values, customUrl: null }),
      id,
      owner_id: ownerId,
      created_at: now,
      updated_at: now,
      published_at: copy.publishedAt,
    })
    .execute();
  await writeLife(transaction, id, life);
  await transaction
    .insertInto('memorial_tributes')
    .values({ memorial_id: id, ...copy.counts, updated_at: now })
    .execute();
  const coverId = await recordAlbum(target, copy.album);
  await recordMemories(target, copy);
  await carryTakedowns(transaction, id);

  const keepsUrl = customUrl && (await claimUrl(transaction, customUrl, id));
  await transaction
    .updateTable('memorials')
    .set({ cover_id: coverId, custom_url: keepsUrl ? customUrl : null })
    .where('id', '=', id)
    .execute();
}

/** Returns the id of the cover. */
async function recordAlbum(target: Target, album: CheckedItem[]): Promise<string | null> {
  const byDate = isInDateOrder(album, target.staged);
  let coverId: string | null = null;
  for (const [index, item] of album.entries()) {
    const place = byDate || item.kind === 'audio' ? unplaced : index;
    const id = await recordItem(target, item, { place, dated: item.date });
    if (item.cover && !item.veiled && item.kind === 'photo') coverId ??= id;
  }
  return coverId;
}

/** An album in date order is given no manual order, so that photos added later are still sorted by date. */
function isInDateOrder(album: CheckedItem[], staged: StagedItems): boolean {
  const keys = album
    .filter(({ kind }) => kind !== 'audio')
    .map((item) => `${item.date ?? '9999'} ${staged.get(item)?.prepared.columns.taken_on ?? ''}`);
  return keys.every((key, index) => (keys[index - 1] ?? '') <= key);
}

async function recordMemories(target: Target, { memories }: CheckedCopy): Promise<void> {
  // The wall orders memories of the same instant by id.
  const ids = memories.map(() => randomUUID()).sort();
  for (const [index, { name, text, status, writtenAt, photos }] of memories.entries()) {
    const id = ids[index] ?? randomUUID();
    await target.transaction
      .insertInto('memories')
      .values({
        id,
        memorial_id: target.id,
        writer,
        fingerprint: id,
        name,
        text,
        status,
        created_at: writtenAt,
      })
      .execute();
    for (const photo of photos)
      await recordItem(target, photo, { memory_id: id, dated: null, taken_on: null });
  }
}

async function recordItem(
  { transaction, id, staged }: Target,
  item: CheckedItem,
  columns: Parameters<typeof recordMedia>[3],
): Promise<string> {
  const media = staged.get(item);
  if (!media) throw new Error(`${item.source.path} was not staged`);
  const { focalPoint } = item;
  const row = await recordMedia(transaction, id, media, {
    caption: item.caption,
    created_at: item.addedAt,
    veiled: item.veiled ? 1 : 0,
    from_family: item.fromFamily ? 1 : 0,
    ...(focalPoint && {
      focal_x: Math.round(focalPoint.x),
      focal_y: Math.round(focalPoint.y),
      focal_chosen: 1,
    }),
    ...columns,
  });
  return row.id;
}
