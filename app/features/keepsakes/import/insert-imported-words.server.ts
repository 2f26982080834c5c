import type { Insertable } from 'kysely';
import { statusForVisitors } from '~/features/memorials/queries/visible-memories.server';
import { deterministicUuid } from '~/lib/deterministic-uuid.server';
import type { Tables } from '~/platform/database/tables';
import type { ExportedWords } from '../export/export-format';
import type { CheckedMemory } from './check-export';
import { memoryId } from './import-ids.server';
import type { ImportTarget } from './import-target.server';
import type { ImportedPick } from './insert-imported-book.server';
import type { Zip } from './open-zip.server';
import { readMemories } from './read-exports.server';

type Words = ExportedWords & Partial<Pick<CheckedMemory, 'offering' | 'loved'>>;

/** This `writer` matches no account or browser, so only the owners can remove an imported memory. */
export const importedWriter = 'imported';

const batchRows = 500;
const batchCharacters = 500_000;

/**
 * Returns the ids of the memories that have media, by `index`, the owner's picks for the book, and the ids of those that
 * the film quotes, by place. `now` is the latest that anything may be dated, and must be the same for each attempt, since
 * ids follow from dates.
 */
export async function insertImportedWords(
  target: ImportTarget,
  zip: Zip,
  now: Date,
): Promise<{ memoryIds: Map<number, string>; picks: ImportedPick[]; quotedIds: Map<number, string> }> {
  const { id: memorialId, exported, change } = target;
  let batch: Insertable<Tables['memories']>[] = [];
  let characters = 0;
  let number = 0;

  async function flush(): Promise<void> {
    await change(async (transaction) => {
      await transaction
        .insertInto('memories')
        .values(batch)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
    [batch, characters] = [[], 0];
  }

  async function add(
    words: Words,
    replyTo: string | null,
    id = memoryId(memorialId, words.writtenAt, number++),
  ): Promise<string> {
    batch.push(rowOf(words, { id, memorial_id: memorialId, reply_to: replyTo }));
    characters += words.text.length;
    if (batch.length >= batchRows || characters >= batchCharacters) await flush();
    return id;
  }

  const ids = new Map<number, string>();
  const picks: ImportedPick[] = [];
  const quoted = Object.values(exported.film?.memories ?? {}).flat();
  const quotedIds = new Map<number, string>();
  let place = -1;
  if (exported.thanks) await add(exported.thanks, memorialId, deterministicUuid([memorialId, 'thanks']));
  for await (const memory of readMemories(zip, exported.folder, { ...exported, now })) {
    const id = await add(memory, null);
    for (const reply of memory.replies) await add(reply, id);
    if (exported.memoryMedia.has(memory.index)) ids.set(memory.index, id);
    if (memory.inBook !== null) picks.push([id, memory.inBook]);
    if (!memory.offering && quoted.includes(++place)) quotedIds.set(place, id);
  }
  if (batch.length > 0) await flush();
  return { memoryIds: ids, picks, quotedIds };
}

function rowOf(
  { name, text, status, ownersOnly, writtenAt, offering, loved }: Words,
  keys: { id: string; memorial_id: string; reply_to: string | null },
): Insertable<Tables['memories']> {
  const owners_only = ownersOnly ? 1 : 0;
  return {
    ...keys,
    ...{ writer: importedWriter, name, text, status, owners_only },
    offering: offering ?? null,
    fingerprint: keys.id,
    loved: loved ? 1 : 0,
    created_at: writtenAt,
    shown_at: statusForVisitors({ status, owners_only }) === 'approved' ? writtenAt : null,
  };
}
