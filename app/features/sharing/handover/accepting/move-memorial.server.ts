import { insertGuest } from '~/features/accounts/guests/start-guest.server';
import { lockAllowance } from '~/features/media/storage/storage-allowance.server';
import { authorizeRecipient } from '~/features/memorials/access/authorize.server';
import type { OpenHandover } from '~/features/memorials/access/handover-access.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { insertHandoverWords } from '~/features/tributes/memories/handover-words.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { readHandoverLines } from '../handover-lines.server';
import { sharingVersion, type Keeping } from './offer';
import type { LiveHandover } from './open-handover.server';
import { readCurrentSharing } from './read-sharing.server';
import { settleAccess } from './settle-access.server';

interface Acceptance extends Keeping {
  ownerId: string;
  /** The guest is made here, so that whoever loses a race does not become one. */
  isNewGuest: boolean;
  /** The `sharingVersion` that the form showed. Empty if it did not say. */
  shownSharing: string;
}

type Outcome = 'moved' | 'too-late' | 'sharing-changed';

/** The one transaction of a handover. It never looks at the new owner's allowance. */
export async function moveMemorial(
  db: Database,
  { grant, secret }: LiveHandover,
  { ownerId, isNewGuest, shownSharing, ...asked }: Acceptance,
): Promise<Outcome> {
  const outcome = await changeMemorialIfPresent<Outcome>(db, grant, async (transaction, locked) => {
    // The link may have been replaced, or the page changed, while this waited for the lock.
    const live = await authorizeRecipient(transaction, secret);
    if (live.closed || locked.owner_id === ownerId) return 'too-late';
    const sharing = await readCurrentSharing(transaction, live, ownerId);
    if (asked.keepSharing && shownSharing && shownSharing !== sharingVersion(sharing))
      return 'sharing-changed';
    if (isNewGuest) await insertGuest(transaction, ownerId);
    else if (!(await lockOwner(transaction, ownerId))) return 'too-late';

    await settleAccess(transaction, locked, ownerId, {
      keepGiver: asked.keepGiver && !live.practice,
      keepSharing: asked.keepSharing && sharing !== null,
    });
    await resetPracticeCredit(transaction, locked, live);
    await setMemorialColumns(transaction, locked, {
      owner_id: ownerId,
      handover_count: locked.handover_count + 1,
      revision: locked.revision + 1,
    });
    await closeHandover(transaction, locked, live);
    return 'moved';
  });
  return outcome ?? 'too-late';
}

/** False if they have just signed up, or deleted their account, in another tab. */
async function lockOwner(transaction: Database, id: string): Promise<boolean> {
  await lockAllowance(transaction, id);
  return (
    (await transaction.selectFrom('users').select('id').where('id', '=', id).executeTakeFirst()) !== undefined
  );
}

/** What an earlier family chose to show was their choice, and not this one's. */
async function resetPracticeCredit(
  transaction: Database,
  locked: LockedMemorial,
  { practice }: OpenHandover,
): Promise<void> {
  if (practice)
    await transaction
      .insertInto('practice_credits')
      .values({ memorial_id: locked.id, practice_id: practice.id })
      .execute();
  else
    await transaction
      .updateTable('practice_credits')
      .set({ is_shown: 0, on_wall_since: null })
      .where('memorial_id', '=', locked.id)
      .execute();
}

/** The words move to the wall, and the giver's row keeps only the pet's name. */
async function closeHandover(
  transaction: Database,
  locked: LockedMemorial,
  { handover, practice }: OpenHandover,
): Promise<void> {
  const lines = await readHandoverLines(transaction, handover.id);
  // A name that was signed without a line goes under the note.
  const signatures = lines.filter(({ text }) => !text).map(({ name }) => name);
  const note = {
    name: practice?.name ?? (handover.from_name || 'A friend'),
    text: [handover.note, ...signatures].filter(Boolean).join('\n'),
  };
  const words = [note, ...lines].filter(({ text }) => text);
  await insertHandoverWords(transaction, locked, words);
  await transaction.deleteFrom('handover_lines').where('handover_id', '=', handover.id).execute();
  const { id, token_hash, code_hash } = handover;
  await transaction
    .insertInto('used_handovers')
    .values({ id, memorial_id: locked.id, token_hash, code_hash })
    .execute();
  await transaction
    .updateTable('handovers')
    .set({
      memorial_id: null,
      accepted_memorial_id: locked.id,
      accepted_pet_name: locked.name,
      from_name: '',
      note: '',
      declined_at: null,
      accepted_at: timestamp(),
    })
    .where('id', '=', handover.id)
    .execute();
}
