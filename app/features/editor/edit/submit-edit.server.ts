import { z } from 'zod';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { checkFields } from '~/features/memorials/fields/check-fields';
import { fieldsFromForm, fieldsFromMemorial, phaseOf, type Fields } from '~/features/memorials/fields/fields';
import { pickFields } from '~/features/memorials/fields/merge-fields';
import { pinRelativeDates } from '~/features/memorials/fields/pin-dates';
import { languageChoices } from '~/features/memorials/language-choices.server';
import { packMilestones } from '~/features/memorials/life/life-fields';
import { readLife } from '~/features/memorials/life/life-row.server';
import type { Memorial } from '~/features/memorials/memorial';
import { readPrivacyOptions, type PrivacyOptions } from '~/features/sharing/privacy/audience';
import { changesFrom, textOf } from '~/lib/form';
import type { Platform } from '~/platform/platform.server';
import type { EditReply } from './edit-reply';
import { fieldsInScope, type EditScope } from './edit-scope';
import { keepPhase } from './keep-phase';
import { updateMemorial } from './update-memorial.server';

const noPrivacyOptions: PrivacyOptions = { retireOldLinks: false, showMemoriesUntil: null };

/** Whatever the form sends for a field outside its scope is ignored. */
export async function submitEdit(
  platform: Platform,
  grant: Grant<'edit'>,
  form: FormData,
  scope: EditScope,
): Promise<{ saved: Memorial } | EditReply> {
  const saved = await savedFields(platform, grant);
  const sentBase = readBase(form, saved);
  const base = sentBase && keepPhase(sentBase, saved);
  const own = fieldsInScope(scope);
  const before = sentBase ?? saved;
  const posted = { ...before, ...pickFields(fieldsFromForm(form, before), own) };
  const isOffered = languageChoices(platform.config, grant.memorial).some((one) => one === posted.language);
  const typed = keepPhase({ ...posted, language: isOffered ? posted.language : before.language }, saved);
  const { fields, pinnedDates } = pinRelativeDates(typed, new Date());
  const sent = {
    fields,
    base,
    revision: Number(textOf(form, 'revision')) || 0,
    ...(own.includes('privacy') ? readPrivacyOptions(form, fields.privacy) : noPrivacyOptions),
  };
  const { values, valid } = checkFields(fields);
  if (!valid || pinnedDates.length > 0) return { problem: 'invalid', sent, pinnedDates };

  const overwrite = form.has('overwrite') ? Number(textOf(form, 'overwrite')) : null;
  const result = await updateMemorial(platform, grant, {
    ...sent,
    values,
    overwrite,
    scope,
    formPhase: phaseOf(posted),
  });
  if (result.outcome === 'url-taken') return { problem: 'url-taken', sent };
  if (result.outcome === 'saved') return { saved: result.memorial };
  return { problem: 'stale', sent, newer: result.newer, conflicts: result.conflicts };
}

/** The fields as they were when the form was loaded. One that the form did not know of counts as unchanged. */
function readBase(form: FormData, saved: Fields): Fields | null {
  try {
    const known = z.record(z.string(), z.string()).parse(JSON.parse(textOf(form, 'base')));
    const milestones = milestonesSchema.parse(JSON.parse(known.milestones ?? saved.milestones));
    return { ...saved, ...changesFrom(saved, known), milestones: packMilestones(milestones) };
  } catch {
    return null;
  }
}

const milestonesSchema = z.array(z.object({ date: z.string(), title: z.string() }));

export async function savedFields({ db }: Platform, grant: Grant<'edit'>): Promise<Fields> {
  return fieldsFromMemorial(grant.memorial, await readLife(db, grant));
}
