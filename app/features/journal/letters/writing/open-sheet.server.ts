import { randomUUID } from 'node:crypto';
import type { Account } from '~/features/accounts/account';
import { readRecovery } from '~/features/accounts/guests/recovery-links.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import { readWriterIds } from '../account-letters.server';
import { letterPageOf, type LetterPage } from '../letter';
import { ownLetters, type LetterRow } from '../own-letters.server';
import { readLetterPhotos } from '../photo/letter-photo-rows.server';
import { listLetters, type LetterList } from '../reading/list-letters.server';
import { fingerprintOf } from '../saving/fingerprint';
import { blankLetter, type LetterSave } from '../saving/letter-save';
import type { LetterPhotos } from './use-letter-photo';

export interface WritingView {
  page: LetterPage;
  /** What is on the sheet. */
  opened: LetterSave;
  /** Whose words, of those that are kept on the device, may go on it. */
  writerIds: string[];
  /** The address names that letter. */
  isChosen: boolean;
  earlier: LetterList;
  /** Those of the listed letters too, since words kept on the device may belong to one of them. */
  photos: LetterPhotos;
  /** A guest who has not saved their recovery link. */
  needsWayBack: boolean;
}

export async function openSheet(
  ctx: RequestContext,
  account: Account,
  { memorial }: Grant<'writeLetters'>,
  { chosen, before }: { chosen: LetterRow | undefined; before: string | null },
): Promise<WritingView> {
  const row = chosen ?? (await findDraftInProgress(ctx.db, account.id, memorial.id));
  const letters = ownLetters(ctx.db, account.id).where('memorial_id', '=', memorial.id);
  const earlier = await listLetters(ctx, letters, before);
  const shown = [row?.id, ...earlier.letters.map(({ id }) => id)];
  const photos = [...(await readLetterPhotos(ctx.db, account.id))].filter(([id]) => shown.includes(id));
  return {
    page: letterPageOf(memorial),
    opened: row ? storedLetter(row) : blankLetter(randomUUID(), account.id),
    writerIds: await readWriterIds(ctx.db, account.id),
    isChosen: chosen !== undefined,
    earlier,
    photos: Object.fromEntries(photos),
    needsWayBack: (await readRecovery(ctx))?.saved === false,
  };
}

/** The draft last written in, unless a later letter has been finished since. Other drafts wait in the list. */
async function findDraftInProgress(
  db: Database,
  accountId: string,
  memorialId: string,
): Promise<LetterRow | undefined> {
  const letters = ownLetters(db, accountId).where('memorial_id', '=', memorialId);
  // Looking through all of them would read every letter's words.
  const draft = await db
    .selectFrom(letters.selectAll().orderBy('created_at', 'desc').limit(20).as('recent'))
    .selectAll()
    .where('is_draft', '=', 1)
    .orderBy('updated_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!draft) return undefined;
  const later = letters.select('id').where('is_draft', '=', 0).where('created_at', '>', draft.updated_at);
  return (await later.limit(1).executeTakeFirst()) ? undefined : draft;
}

function storedLetter(row: LetterRow): LetterSave {
  return {
    id: row.id,
    writerId: row.user_id,
    text: row.text,
    writtenOn: row.written_on,
    isDraft: row.is_draft === 1,
    wasStored: true,
    seen: [fingerprintOf(row.text)],
  };
}
