import { createHash } from 'node:crypto';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { day, hour, minute, timestamp, today } from '~/lib/dates/time';
import { cleanText, isBlank } from '~/lib/text';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { countLetters, readWriterIds } from '../account-letters.server';
import { letterLengthError, maxLetters } from '../letter';
import { findOwnLetter, type LetterRow } from '../own-letters.server';
import { fingerprintOf } from './fingerprint';
import type { LetterSave, SaveReply } from './letter-save';

const saveLimit: RateLimit = { name: 'letter-saves', allowed: 300, within: minute };
const newLetterLimit: RateLimit = { name: 'new-letters', allowed: 300, within: hour };

/** What a save does to the letter: `autosave` leaves a draft a draft, and `finish` does not. */
type Step = 'autosave' | 'finish';

/**
 * Saves what Save letter sent. If the letter has been changed or deleted elsewhere, the words become a letter of their
 * own, the same one however often the request is repeated.
 */
export async function finishLetter(
  ctx: RequestContext,
  idOrSlug: string,
  save: LetterSave,
): Promise<SaveReply> {
  const reply = await saveLetter(ctx, idOrSlug, save, 'finish');
  if (reply.outcome !== 'conflict') return reply;
  const apart = { ...save, id: `${save.id}\n${fingerprintOf(save.text)}`, seen: [], wasStored: false };
  const second = await saveLetter(ctx, idOrSlug, apart, 'finish');
  return second.outcome === 'saved' ? { ...second, isKeptApart: true } : second;
}

/** Never goes through `changeMemorial`: a new version of the page would tell others that someone wrote. */
export async function saveLetter(
  ctx: RequestContext,
  idOrSlug: string,
  sent: LetterSave,
  step: Step,
): Promise<SaveReply> {
  if (!ctx.account) return { outcome: 'signed-out' };
  if (await recordAttempt(ctx.db, saveLimit, ctx.account.id)) return { outcome: 'too-fast' };

  const save = { ...sent, text: cleanText(sent.text) };
  if (letterLengthError(save.text)) return { outcome: 'too-long' };
  if (isBlank(save.text) && (step === 'finish' || !save.isDraft)) return { outcome: 'empty' };

  const newId = newLetterId(ctx.account.id, save.id || `${idOrSlug}\n${today()}\n${save.text}`);
  const stored =
    (await findOwnLetter(ctx, save.id)) ??
    (await findOwnLetter(ctx, newId)) ??
    (await beginLetter(ctx, ctx.account.id, idOrSlug, { ...save, id: newId }));
  return 'outcome' in stored ? stored : updateLetter(ctx, stored, save, step);
}

async function beginLetter(
  ctx: RequestContext,
  accountId: string,
  idOrSlug: string,
  save: LetterSave,
): Promise<LetterRow | SaveReply> {
  // Someone else has signed in on this device since the tab was opened, and must not be given its words.
  if (save.writerId && !(await readWriterIds(ctx.db, accountId)).includes(save.writerId))
    return { outcome: 'signed-out' };
  const { grant } = await authorize(ctx, idOrSlug, 'writeLetters');
  if (!grant) return { outcome: 'no-access' };
  if (save.wasStored) return { outcome: 'conflict' };
  if (await recordAttempt(ctx.db, newLetterLimit, accountId)) return { outcome: 'too-fast' };
  if ((await countLetters(ctx.db, accountId)) >= maxLetters) return { outcome: 'too-many' };

  await ctx.db
    .insertInto('letters')
    .values({
      id: save.id,
      user_id: accountId,
      memorial_id: grant.memorial.id,
      pet_name: grant.memorial.name,
      text: save.text,
      written_on: dayOf(save),
      is_draft: 1,
      created_at: timestamp(),
      updated_at: timestamp(),
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
  return (await findOwnLetter(ctx, save.id)) ?? { outcome: 'conflict' };
}

async function updateLetter(
  ctx: RequestContext,
  stored: LetterRow,
  save: LetterSave,
  step: Step,
): Promise<SaveReply> {
  const isDraft = step === 'finish' ? 0 : stored.is_draft;
  if (stored.text === save.text && stored.is_draft === isDraft) return { outcome: 'saved', id: stored.id };

  const wasFinishedElsewhere = save.isDraft && !stored.is_draft;
  const isSeen = stored.text === '' || save.seen.includes(fingerprintOf(stored.text));
  if (stored.text !== save.text && (wasFinishedElsewhere || !isSeen)) return { outcome: 'conflict' };

  const { numUpdatedRows } = await ctx.db
    .updateTable('letters')
    .set({
      text: save.text,
      written_on: stored.text === '' ? dayOf(save) : stored.written_on,
      is_draft: isDraft,
      revision: stored.revision + 1,
      updated_at: timestamp(),
    })
    .where('id', '=', stored.id)
    .where('revision', '=', stored.revision)
    .executeTakeFirst();
  if (numUpdatedRows > 0) return { outcome: 'saved', id: stored.id };

  const newer = await findOwnLetter(ctx, stored.id);
  return newer ? updateLetter(ctx, newer, save, step) : { outcome: 'conflict' };
}

/**
 * A repeated request gets the same id, and two writers never do. So sending someone else's id cannot show
 * whether it is taken.
 */
function newLetterId(accountId: string, key: string): string {
  const hex = createHash('sha256').update(`${accountId}\n${key}`).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** The writer's day may be ahead of ours, and words kept on a device may arrive long after they were written. */
function dayOf({ writtenOn }: LetterSave): string {
  const time = Date.parse(writtenOn);
  const isNear = time > Date.now() - 365 * day && time < Date.now() + day;
  return isNear && new Date(time).toISOString().slice(0, 10) === writtenOn ? writtenOn : today();
}
