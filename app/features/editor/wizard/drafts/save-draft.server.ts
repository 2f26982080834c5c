import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize, type Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { checkFields } from '~/features/memorials/fields/check-fields';
import { blankFields, fieldsFromForm, phaseOf, type Fields } from '~/features/memorials/fields/fields';
import { pinRelativeDates } from '~/features/memorials/fields/pin-dates';
import { isMemorialIdTaken } from '~/features/memorials/queries/memorial-facts.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { insertDraftMemorial, setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import type { PinnedDate } from '~/lib/dates/pin-date';
import { textOf } from '~/lib/form';
import { truncate } from '~/lib/text';
import { draftFieldNames, readStep, stillWithUsOffer, type Draft } from './draft';
import { settlePrivacy } from './settle-privacy';

export interface DraftSave extends Draft {
  /**
   * The ids of the saves that the client knows of: the last acknowledged one, and any later ones that got no
   * response. If the stored draft came from none of them, another tab or device has written to it.
   */
  after: string[];
  overwrite: boolean;
  /** The dates in `fields` that the server worked out, and that the person has yet to see. */
  pinnedDates: PinnedDate[];
}

export type SaveResult =
  | { outcome: 'saved' | 'stale' | 'published'; grant: Grant<'own'> }
  | { outcome: 'signed-out' | 'discarded'; grant?: never };

export function readDraftSave(form: FormData): DraftSave {
  const typed = readDraftFields(form);
  const { fields, pinnedDates } = pinRelativeDates(typed, new Date());
  const putAway = phaseOf(typed) === 'living' ? typed.passingDate : null;
  return {
    id: textOf(form, 'draft').toLowerCase(),
    fields,
    pinnedDates: pinnedDates.filter((date) => date.typed !== putAway || date.typed === typed.birthDate),
    step: readStep(form.get('step')),
    saveId: textOf(form, 'saveId')
      .replace(/[^\w-]/g, '')
      .slice(0, 40),
    after: textOf(form, 'after').split(','),
    overwrite: form.has('overwrite'),
  };
}

function readDraftFields(form: FormData): Fields {
  const sent = fieldsFromForm(form, blankFields);
  const fields: Fields = {
    ...blankFields,
    ...Object.fromEntries(draftFieldNames.map((name) => [name, sent[name]])),
    ...(textOf(form, 'intent') === 'still-with-us' && stillWithUsOffer),
  };
  // Our own forms always say how the privacy came about. Any other that names one for a living pet has chosen it.
  const isChosen = phaseOf(fields) === 'living' && form.has('privacy') && !form.has('privacyChosenFor');
  return settlePrivacy(isChosen ? { ...fields, privacyChosenFor: 'living' } : fields);
}

/** Stores the fields as typed, valid or not. */
export async function saveDraft(ctx: RequestContext, save: DraftSave): Promise<SaveResult> {
  // This client has seen the draft saved, so if it is missing now it was discarded somewhere else.
  const wasSaved = ctx.account && save.after[0] && isUuid(save.id);
  if (wasSaved && !save.overwrite && !(await isMemorialIdTaken(ctx.db, save.id)))
    return { outcome: 'discarded' };

  const grant = await createOrAuthorizeDraft(ctx, save.id);
  if (!grant) return { outcome: 'signed-out' };

  return changeMemorial(ctx.db, grant, async (transaction, locked) => {
    const { id, published_at } = locked;
    if (published_at) return { outcome: 'published', grant };

    const stored = await transaction
      .selectFrom('drafts')
      .selectAll()
      .where('memorial_id', '=', id)
      .executeTakeFirst();
    const row = { fields: JSON.stringify(save.fields), step: save.step, save_id: save.saveId };
    const known =
      !stored || stored.fields === row.fields || [...save.after, save.saveId].includes(stored.save_id);
    if (!known && !save.overwrite) return { outcome: 'stale', grant };

    await transaction
      .insertInto('drafts')
      .values({ memorial_id: id, ...row })
      .onConflict((conflict) => conflict.column('memorial_id').doUpdateSet(row))
      .execute();
    // Copy to the memorial's row the fields that the dashboard needs to list the draft.
    const { name, species, phase, theme } = checkFields(save.fields).values;
    await setMemorialColumns(transaction, locked, {
      name: truncate(name.slice(0, 1000), 80),
      species,
      phase,
      theme,
    });
    return { outcome: 'saved', grant };
  });
}

async function createOrAuthorizeDraft(ctx: RequestContext, id: string): Promise<Grant<'own'> | undefined> {
  if (!ctx.account || !isUuid(id)) return undefined;
  await insertDraftMemorial(ctx.db, id, ctx.account.id);
  return (await authorize(ctx, id, 'own')).grant;
}
