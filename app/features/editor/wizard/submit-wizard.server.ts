import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { checkFields, urlTakenMessage, type MemorialValues } from '~/features/memorials/fields/check-fields';
import type { Fields } from '~/features/memorials/fields/fields';
import { isUrlFree, suggestUrl } from '~/features/memorials/urls/claim-url.server';
import { urlProblem } from '~/features/memorials/urls/custom-url';
import {
  allowedStep,
  firstStepWithErrors,
  hasSuggestedUrl,
  lastStep,
  needsUrlSuggestion,
  suggestionBasis,
} from './drafts/draft';
import { publishDraft } from './drafts/publish-draft.server';
import { saveDraft, type DraftSave } from './drafts/save-draft.server';
import type { WizardProblem } from './wizard-problem';

const stepWithDates = 1;

export type WizardResult =
  { problem: WizardProblem; step: number; fields: Fields } | { problem?: never; memorialId: string };

/** Saves the draft and stays with its dates, so that the person sees how the server read them. */
export async function submitPinnedDates(ctx: RequestContext, save: DraftSave): Promise<WizardResult> {
  const { outcome } = await saveDraft(ctx, { ...save, step: stepWithDates });
  return { problem: outcome === 'saved' ? 'invalid' : outcome, step: stepWithDates, fields: save.fields };
}

/** Handles Back and Next when the browser runs no scripts. */
export async function submitStepChange(
  ctx: RequestContext,
  save: DraftSave,
  wanted: number,
): Promise<WizardResult> {
  const fields = save.step >= 3 && wanted > 3 ? await withFreeSuggestion(ctx, save.fields) : save.fields;
  const { values, errors } = checkFields(fields);
  const taken = save.step === 4 && values.customUrl !== null && !(await isUrlFree(ctx.db, values.customUrl));
  const step = allowedStep(save.step, wanted, taken ? { customUrl: urlTakenMessage() } : errors);

  const saved = await saveDraft(ctx, { ...save, fields, step });
  if (saved.outcome !== 'saved') return { problem: saved.outcome, step: save.step, fields };
  if (wanted > step && step === save.step)
    return { problem: taken ? 'url-not-available' : 'invalid', step, fields };
  return { memorialId: save.id };
}

export async function submitPublish(ctx: RequestContext, save: DraftSave): Promise<WizardResult> {
  const fields = await withSuggestedUrl(ctx, save.fields);
  const saved = await saveDraft(ctx, { ...save, fields });
  if (!saved.grant) return { problem: saved.outcome, step: lastStep, fields };
  if (saved.outcome === 'stale') return { problem: 'stale', step: lastStep, fields };

  const { values, errors } = checkFields(fields);
  const invalidStep = firstStepWithErrors(errors);
  if (invalidStep) return { problem: 'invalid', step: invalidStep, fields };

  const problem = await tryPublish(ctx, saved.grant, values, hasSuggestedUrl(fields));
  return problem ? { problem, step: lastStep, fields } : { memorialId: save.id };
}

async function tryPublish(
  ctx: RequestContext,
  grant: Grant<'own'>,
  values: MemorialValues,
  urlIsSuggested: boolean,
): Promise<WizardProblem | null> {
  if (!urlIsSuggested && values.customUrl && !(await isUrlFree(ctx.db, values.customUrl, grant.memorial.id)))
    return 'url-not-available';
  const outcome = await publishDraft(ctx, grant, values, urlIsSuggested);
  if (outcome === 'published-differently') return 'published';
  return outcome === 'url-taken' ? outcome : null;
}

async function withFreeSuggestion(ctx: RequestContext, fields: Fields): Promise<Fields> {
  const suggestionTaken =
    hasSuggestedUrl(fields) && !urlProblem(fields.customUrl) && !(await isUrlFree(ctx.db, fields.customUrl));
  return withSuggestedUrl(ctx, suggestionTaken ? { ...fields, suggestedFor: '' } : fields);
}

async function withSuggestedUrl({ db }: RequestContext, fields: Fields): Promise<Fields> {
  if (!needsUrlSuggestion(fields)) return fields;
  const { values } = checkFields(fields);
  // No one is shown the URL of a page that is made for letters, so it must not be one that could be guessed.
  const url = await suggestUrl(
    db,
    fields.startsWith === 'letter' ? { ...values, privacy: 'unlisted' } : values,
  );
  return { ...fields, customUrl: url, suggestedUrl: url, suggestedFor: suggestionBasis(fields) };
}
