import { createHmac, randomUUID } from 'node:crypto';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize, type Grant } from '~/features/memorials/access/authorize.server';
import { blankFields, type Fields } from '~/features/memorials/fields/fields';
import { pinRelativeDates } from '~/features/memorials/fields/pin-dates';
import { allOwnedMemorials, managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { isMemorialIdTaken } from '~/features/memorials/queries/memorial-facts.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Database } from '~/platform/database/database.server';
import type { Draft } from './draft';
import { newDraftFields, suitsStart, type DraftStart } from './draft-start';

const draftsSearched = 10;

interface FoundDraft {
  draft: Draft;
  /** Missing until the draft is first saved. */
  grant?: Grant<'own'>;
}

/** The draft asked for, else the account's latest that suits `start`, else a new one. */
export async function findDraft(
  ctx: RequestContext,
  accountId: string,
  wanted: string | null,
  start: DraftStart | null,
): Promise<FoundDraft> {
  const id =
    wanted?.toLowerCase() ??
    (await latestDraftId(ctx, accountId, start)) ??
    (await nextDraftId(ctx, accountId, start));
  if (!isUuid(id)) return { draft: blankDraft(randomUUID(), start) };

  const { grant } = await authorize(ctx, id, 'own');
  if (!grant) {
    const taken = await isMemorialIdTaken(ctx.db, id);
    return { draft: blankDraft(taken ? randomUUID() : id, start) };
  }

  const row = await ctx.db
    .selectFrom('drafts')
    .selectAll()
    .where('memorial_id', '=', grant.memorial.id)
    .executeTakeFirst();
  if (!row) return { grant, draft: blankDraft(grant.memorial.id, null) };
  const stored = { ...blankFields, ...(JSON.parse(row.fields) as Partial<Fields>) };
  // A draft from release 0.1.0 may hold "yesterday", which counts from when it was saved.
  const memorial = await allOwnedMemorials(ctx.db, grant.memorial.ownerId)
    .select('updated_at')
    .where('id', '=', row.memorial_id)
    .executeTakeFirst();
  const { fields } = pinRelativeDates(stored, new Date(memorial?.updated_at ?? Date.now()));
  return { grant, draft: { id: row.memorial_id, fields, step: row.step, saveId: row.save_id } };
}

function blankDraft(id: string, start: DraftStart | null): Draft {
  return { id, fields: newDraftFields(start), step: 1, saveId: '' };
}

/**
 * Returns the same id on every load until that draft is first saved. Text that never reached the server is
 * kept in browser storage under this id, and a reload must find it. Each start has its own, so none takes up
 * another's text.
 */
async function nextDraftId(
  { db, secret }: RequestContext,
  accountId: string,
  start: DraftStart | null,
): Promise<string> {
  const made = (await ownedMemorialIds(db, accountId)).map((id) => ({ id }));
  const hex = createHmac('sha256', secret)
    .update(JSON.stringify([start ?? 'draft', accountId, made]))
    .digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

async function latestDraftId(
  { db }: RequestContext,
  accountId: string,
  start: DraftStart | null,
): Promise<string | undefined> {
  const drafts = await managedMemorials(db, accountId)
    .leftJoin('drafts', 'drafts.memorial_id', 'memorials.id')
    .select(['id', 'fields'])
    .where('published_at', 'is', null)
    .orderBy('updated_at', 'desc')
    .limit(draftsSearched)
    .execute();
  return drafts.find(({ fields }) => suitsStart(JSON.parse(fields ?? '{}') as Partial<Fields>, start))?.id;
}

export async function ownedMemorialIds(db: Database, accountId: string): Promise<string[]> {
  return (await allOwnedMemorials(db, accountId).select('id').orderBy('id').execute()).map(({ id }) => id);
}
