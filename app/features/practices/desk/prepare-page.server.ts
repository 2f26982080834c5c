import { randomUUID } from 'node:crypto';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { publishDraft } from '~/features/editor/wizard/drafts/publish-draft.server';
import { lockAllowance } from '~/features/media/storage/storage-allowance.server';
import { authorizePracticeDraft } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { insertDraftMemorial } from '~/features/memorials/write-memorial-row.server';
import { issueHandover } from '~/features/sharing/handover/handover-link.server';
import { foldForSearch } from '~/lib/text';
import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { recordFingerprint } from '../import/fingerprints.server';
import { checkPageFields, type CheckedPage, type PageErrors, type PageFields } from './page-fields';

/** A crematorium that sees 50 pets a day, none of whose pages were accepted, would have 18,250 after a year. */
export const maxWaitingPages = 25_000;

export type PrepareResult =
  /** `repeated`: this key has made a page before, which may since have been accepted. Nothing was changed. */
  | { outcome: 'prepared' | 'repeated'; handoverId: string }
  | { outcome: 'invalid'; errors: PageErrors }
  | { outcome: 'full' };

/**
 * Makes a private page that the practice owns, and its card, in one transaction: `ctx.db`, if that is one already.
 * A key is any text, and is spent for as long as its row is on the desk. Callers limit the rate.
 */
export async function preparePage(
  ctx: Platform,
  staff: StaffGrant,
  { key, ...fields }: PageFields & { key: string; gender?: string },
): Promise<PrepareResult> {
  const page = checkPageFields(fields);
  if (!page.valid) return { outcome: 'invalid', errors: page.errors };

  const run = async (transaction: Database): Promise<PrepareResult> => {
    // One at a time for each practice, so that the key and the count still hold when the page is made.
    await lockAllowance(transaction, staff.practice.id);
    const earlier = await transaction
      .selectFrom('practice_cards')
      .select('handover_id')
      .where('key_hash', '=', hashOf(staff, key))
      .executeTakeFirst();
    if (earlier) return { outcome: 'repeated', handoverId: earlier.handover_id };
    if ((await countWaitingPages(transaction, staff)) >= maxWaitingPages) return { outcome: 'full' };
    return {
      outcome: 'prepared',
      handoverId: await insertPage({ ...ctx, db: transaction }, staff, key, page),
    };
  };
  return ctx.db.isTransaction ? run(ctx.db) : ctx.db.transaction().execute(run);
}

export async function countWaitingPages(db: Database, { practice }: StaffGrant): Promise<number> {
  const { count } = await db
    .selectFrom('handovers')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('giver_id', '=', practice.id)
    .where('accepted_at', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}

async function insertPage(
  ctx: Platform,
  staff: StaffGrant,
  key: string,
  { values, note }: CheckedPage,
): Promise<string> {
  // The id is the page's only address, so it does not follow from the key.
  const id = randomUUID();
  await insertDraftMemorial(ctx.db, id, staff.practice.id);
  const grant = await authorizePracticeDraft(ctx.db, staff, id);
  if (!grant) throw new Error('The practice does not own the page that it has just made.');
  await publishDraft(ctx, grant, values, false);

  return changeMemorial(ctx.db, grant, async (transaction, locked) => {
    const handover = await issueHandover(transaction, ctx.secret, locked, { fromName: '', note });
    await transaction
      .insertInto('practice_cards')
      .values({
        handover_id: handover.id,
        key_hash: hashOf(staff, key),
        pet_name: values.name,
        search_name: foldForSearch(values.name),
      })
      .execute();
    await recordFingerprint(transaction, staff.practice.id, handover.id, values);
    return handover.id;
  });
}

function hashOf({ practice }: StaffGrant, key: string): string {
  return sha256(`${practice.id}\n${key}`);
}
