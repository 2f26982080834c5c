import { setImmediate as nextTurn } from 'node:timers/promises';
import { transferGoodDays } from '~/features/journal/good-days/account-days.server';
import { countLetters } from '~/features/journal/letters/account-letters.server';
import { lockAllowance } from '~/features/media/storage/storage-allowance.server';
import { columnsFromValues, type LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { writeLife } from '~/features/memorials/life/life-row.server';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { claimUrl } from '~/features/memorials/urls/claim-url.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import {
  reapplyMemoryTakedowns,
  reapplyTakedowns,
} from '~/features/moderation/takedowns/reapply-takedowns.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { checkAllowance } from './check-storage-space.server';
import { insertImportedGoodDays } from './good-days/insert-imported-good-days.server';
import { importErrorMessages, ImportError } from './import-errors';
import { erasedTomorrow, lockHolder, removeHolder, type Holder } from './import-holder.server';
import type { ImportTarget, PendingMemorial, StagedMediaItems } from './import-target.server';
import { insertImportedBook } from './insert-imported-book.server';
import { insertImportedFilm } from './insert-imported-film.server';
import { insertImportedMedia, queueImportedConversions } from './insert-imported-media.server';
import { insertImportedWords } from './insert-imported-words.server';
import { handOverLetters } from './letters/insert-imported-letters.server';
import type { PendingLetters } from './letters/stage-letter-photos.server';
import type { Zip } from './open-zip.server';
import { mediaItemsOf } from './read-exports.server';

/** Writes a whole memorial for the holder. Safe to repeat, and to run twice at once. */
export async function insertImportedMemorial(
  db: Database,
  holder: Holder,
  memorial: PendingMemorial,
  { zip, staged, ownerId }: { zip: Zip; staged: StagedMediaItems; ownerId: string },
): Promise<void> {
  const target: ImportTarget = {
    ...memorial,
    async change(work) {
      await nextTurn();
      return db.transaction().execute(async (transaction) => {
        const locked = await lockImported(transaction, memorial);
        return locked.owner_id === holder.id ? work(transaction, locked) : undefined;
      });
    },
  };
  await nextTurn();
  await db.transaction().execute((transaction) => insertHead(transaction, holder, memorial));
  // A photo may belong to a memory, whose row must be there first.
  const { memoryIds, picks, quotedIds } = await insertImportedWords(target, zip, holder.since);
  const mediaIds = await insertImportedMedia(target, staged, memoryIds);
  await insertImportedBook(target, mediaIds, picks);
  await insertImportedFilm(target, mediaIds, quotedIds);
  await insertImportedGoodDays(target, zip, holder, ownerId);
  await target.change(async (transaction, locked) => {
    await requireWhole(transaction, memorial);
    await reapplyTakedowns(transaction, locked);
  });
  for (let after: string | null | undefined = ''; typeof after === 'string';) {
    const from: string = after;
    after = await target.change((transaction, locked) => reapplyMemoryTakedowns(transaction, locked, from));
  }
}

/** Gives all the memorials and letters to their owner at once, unless another attempt at the same import has. */
export function handOver(
  { db, config }: Platform,
  holder: Holder,
  ownerId: string,
  memorials: PendingMemorial[],
  letters: PendingLetters,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const held: [LockedMemorial, string | null][] = [];
    for (const memorial of memorials) {
      const locked = await lockImported(transaction, memorial);
      if (locked.owner_id === holder.id) held.push([locked, memorial.exported.values.customUrl]);
    }
    const holdsLetters =
      (await lockHolder(transaction, holder)) && (await countLetters(transaction, holder.id)) > 0;
    if (held.length > 0 || holdsLetters) {
      await lockAllowance(transaction, ownerId);
      await checkAllowance(
        transaction,
        config,
        ownerId,
        memorials.map(({ exported }) => exported),
        { ...letters, photos: letters.staged },
      );
    }
    await handOverLetters(transaction, holder, ownerId, letters);
    for (const [locked, customUrl] of held) {
      const isUrlClaimed = customUrl && (await claimUrl(transaction, customUrl, locked.id));
      await setMemorialColumns(transaction, locked, {
        owner_id: ownerId,
        deleted_at: null,
        custom_url: isUrlClaimed ? customUrl : null,
      });
      await queueImportedConversions(transaction, locked.id);
    }
    await transferGoodDays(transaction, holder.id, ownerId);
    await removeHolder(transaction, holder);
  });
}

async function insertHead(transaction: Database, holder: Holder, memorial: PendingMemorial): Promise<void> {
  const { id, exported } = memorial;
  const now = timestamp();
  await transaction
    .insertInto('memorials')
    .values({
      ...columnsFromValues({ ...exported.values, customUrl: null }),
      id,
      owner_id: holder.id,
      created_at: now,
      updated_at: now,
      published_at: exported.publishedAt,
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
  const locked = await lockImported(transaction, memorial);
  if (locked.owner_id !== holder.id) return;
  await setMemorialColumns(transaction, locked, { deleted_at: erasedTomorrow() });
  await writeLife(transaction, locked, exported.values.life);
  await transaction
    .insertInto('memorial_tributes')
    .values({ memorial_id: id, ...exported.counts, updated_at: now })
    .onConflict((conflict) => conflict.column('memorial_id').doNothing())
    .execute();
}

async function lockImported(transaction: Database, { id }: PendingMemorial): Promise<LockedMemorial> {
  const locked = await lockMemorial(transaction, id);
  if (!locked) throw new ImportError(importErrorMessages.interrupted());
  return locked;
}

/** Rows are missing if the memorial was erased midway, and another attempt began it again. */
async function requireWhole(transaction: Database, { id, exported }: PendingMemorial): Promise<void> {
  const expected = { memories: exported.writings, media: mediaItemsOf(exported).length };
  for (const table of ['memories', 'media'] as const) {
    const { count } = await transaction
      .selectFrom(table)
      .select((eb) => eb.fn.countAll<number>().as('count'))
      .where('memorial_id', '=', id)
      .executeTakeFirstOrThrow();
    if (count !== expected[table]) throw new ImportError(importErrorMessages.interrupted());
  }
}
