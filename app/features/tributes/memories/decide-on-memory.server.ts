import { t } from '@lingui/core/macro';
import {
  returnMemoryPhotosToAlbum,
  takeMemoryPhotosOutOfAlbum,
} from '~/features/media/album/memory-photos-in-album.server';
import { countMemoryMediaInAllowance } from '~/features/media/storage/change-media-rows.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import {
  isInList,
  screenableMemories,
  statusForVisitors,
} from '~/features/memorials/queries/visible-memories.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { announceMemory } from '../live/announcements.server';
import { messagesFor } from '../tribute-messages.server';
import { noteFirstShown } from './insert-memory.server';
import type { MemoryDecision } from './memory';
import type { MemoryRow } from './memory-from-row.server';
import { makeUndoToken, readUndoToken, type MemoryState } from './undo-token.server';

interface DecisionForm {
  intent: MemoryDecision;
  memoryId: string;
  /** The status that the person was looking at. Empty if the form did not say. */
  seenStatus: string;
  undoToken: string;
}

type Outcome = { undo?: string } | { problem: string };

/** A helper, who can screen but not moderate, decides only on waiting memories, and can undo that. */
export async function decideOnMemory(
  { db, secret }: Platform,
  grant: Grant<'screen'>,
  form: DecisionForm,
): Promise<Outcome> {
  const gone = { problem: messagesFor(grant).gone };
  if (!isUuid(form.memoryId)) return gone;
  const moderates = grant.can('moderate');

  const result = await changeMemorialIfPresent<Outcome>(db, grant, async (transaction, locked) => {
    const before = await screenableMemories(transaction, grant)
      .selectAll()
      .where('id', '=', form.memoryId)
      .executeTakeFirst();
    if (!before) return gone;
    const wanted =
      form.intent === 'undo'
        ? readUndoToken(secret, before, form.undoToken)
        : applyDecision(before, form.intent);
    if (!wanted)
      return { problem: t`This can no longer be undone here. Please reload the page to see how it stands.` };
    if (wanted.status === before.status && wanted.owners_only === before.owners_only) return {};

    const seenStatus = moderates ? form.seenStatus || before.status : 'waiting';
    if (form.intent !== 'undo' && seenStatus !== before.status)
      return { problem: messagesFor(grant).alreadyDecided[before.status] };

    await announceMemory(transaction, before, before.status);
    if (wanted.status === 'approved') await countMemoryMediaInAllowance(transaction, locked, before.id);
    const row = await transaction
      .updateTable('memories')
      .set(wanted)
      .where('id', '=', before.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await noteFirstShown(transaction, locked, row);
    if (statusForVisitors(row) === 'approved') await returnMemoryPhotosToAlbum(transaction, locked, row.id);
    else await takeMemoryPhotosOutOfAlbum(transaction, locked, { memory_id: row.id });
    return { undo: makeUndoToken(secret, row, before) };
  });
  return result ?? gone;
}

function applyDecision(
  { status, owners_only }: MemoryRow,
  intent: Exclude<MemoryDecision, 'undo'>,
): MemoryState {
  if (intent === 'show') return { status, owners_only: 0 };
  return { status: intent === 'approve' ? 'approved' : 'hidden', owners_only };
}

/**
 * Shows visitors the wall's approved memories that were kept for the owners, except any written after `until`.
 * The owner is asked about the wall alone, so a line on a candle stays until it is shown by itself.
 */
export async function showOwnersOnlyMemories(
  transaction: Database,
  locked: LockedMemorial,
  until: string,
): Promise<void> {
  const shown = await transaction
    .updateTable('memories')
    .set({ owners_only: 0 })
    .where((eb) => eb.and({ memorial_id: locked.id, owners_only: 1, status: 'approved' }))
    .where('created_at', '<=', until)
    .where(isInList('wall'))
    .returningAll()
    .execute();
  for (const row of shown) {
    await noteFirstShown(transaction, locked, row);
    await announceMemory(transaction, row, null);
  }
}
