import { t } from '@lingui/core/macro';
import { randomUUID } from 'node:crypto';
import type { ReactNode } from 'react';
import {
  data,
  href,
  redirect,
  replace,
  type MetaDescriptor,
  type ShouldRevalidateFunctionArgs,
} from 'react-router';
import { readRecovery } from '~/features/accounts/guests/recovery-links.server';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { saveMissingName } from '~/features/accounts/settings/save-profile.server';
import { discardDraft } from '~/features/editor/wizard/drafts/discard-draft.server';
import { draftPath, readStep } from '~/features/editor/wizard/drafts/draft';
import { readStart } from '~/features/editor/wizard/drafts/draft-start';
import { findDraft, ownedMemorialIds } from '~/features/editor/wizard/drafts/find-draft.server';
import { forgetDraft } from '~/features/editor/wizard/drafts/latest-draft';
import { readDraftSave } from '~/features/editor/wizard/drafts/save-draft.server';
import { prefillFromQuery } from '~/features/editor/wizard/prefill-from-query';
import {
  submitPinnedDates,
  submitPublish,
  submitStepChange,
  type WizardResult,
} from '~/features/editor/wizard/submit-wizard.server';
import { rewindStepHistory } from '~/features/editor/wizard/use-step-history';
import { Wizard, type WizardPage } from '~/features/editor/wizard/wizard';
import { wizardProblemStatuses, type WizardReply } from '~/features/editor/wizard/wizard-problem';
import { listOwnPhotos } from '~/features/media/photo-manager/list-own-photos.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { phaseOf } from '~/features/memorials/fields/fields';
import type { Phase } from '~/features/memorials/memorial';
import { draftAudience } from '~/features/sharing/privacy/read-audiences.server';
import { noteJustPublished } from '~/features/sharing/send/just-published.server';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { overridePagePhase } from '~/shell/use-page-phase';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/create';

function wording(phase: Phase): { title: string; created: string } {
  return {
    living: { title: t`Create a page`, created: t`Page Created` },
    memorial: { title: t`Create a memorial`, created: t`Memorial Created` },
  }[phase];
}

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(wording(loaderData.pagePhase).title);
}

export async function loader({
  context,
  url,
  request,
}: Route.LoaderArgs): Promise<WizardPage & { pagePhase: Phase }> {
  const ctx = getRequestContext(context);
  const wanted = url.searchParams.get('draft');
  // A form submitted after its session expired is shown again with what was typed, instead of redirecting.
  // After an action React Router calls the loader with a GET, but keeps the form's headers.
  const afterForm = request.headers.has('content-type');
  const accountId = afterForm ? ctx.account?.id : requireAccount(ctx, url.pathname + url.search).id;
  const { draft, grant } = await findDraft(ctx, accountId ?? '', wanted, readStart(url.searchParams));
  if (grant?.memorial.publishedAt && !afterForm) throw replace(href('/memorial/:id', { id: draft.id }));

  const media = grant?.grantFor('arrangeMedia');
  const { fields } = prefillFromQuery(draft.fields, url.searchParams);
  const newDraftQuery = new URLSearchParams([...url.searchParams, ['draft', randomUUID()]]);
  return {
    draft: { ...draft, fields },
    pagePhase: phaseOf(fields),
    audience: draftAudience(ctx),
    author: ctx.account && {
      id: ctx.account.id,
      isGuest: ctx.account.isGuest,
      memorialIds: await ownedMemorialIds(ctx.db, ctx.account.id),
    },
    recovery: await readRecovery(ctx),
    asksName: !ctx.account?.name,
    newDraftPath:
      !wanted && draft.fields.petName.trim() ? `${href('/create')}?${newDraftQuery.toString()}` : null,
    savedPhotos: media ? await listOwnPhotos(ctx, media) : { photos: [], count: 0 },
    nextSaveId: randomUUID(),
    host: url.host,
  };
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<ReturnType<typeof data<WizardReply>>> {
  const ctx = getRequestContext(context);
  const form = await readForm(request);
  const save = readDraftSave(form);
  const intent = textOf(form, 'intent');

  if (intent === 'reset') {
    const { grant } = await authorize(ctx, save.id, 'own');
    if (grant) await discardDraft(ctx, grant);
    throw redirect(draftPath(randomUUID()));
  }

  const { pinnedDates } = save;
  let result: WizardResult;
  if (pinnedDates.length > 0) result = await submitPinnedDates(ctx, save);
  else if (intent === 'publish') result = await submitPublish(ctx, save);
  else result = await submitStepChange(ctx, save, readStep(form.get('goTo') ?? save.step));
  if (result.problem) {
    const wasSaved = result.problem === 'invalid' || result.problem.startsWith('url-');
    return data(
      { ...result, pinnedDates, after: wasSaved ? save.saveId : save.after.join() },
      wizardProblemStatuses[result.problem],
    );
  }
  if (intent !== 'publish') throw redirect(draftPath(result.memorialId));
  if (save.fields.startsWith === 'letter')
    throw redirect(href('/memorial/:id/letters', { id: result.memorialId }));
  await saveMissingName(ctx, textOf(form, 'firstName'));
  noteJustPublished(ctx.cookies, result.memorialId);
  setFlashNotice(ctx.cookies, { title: wording(phaseOf(save.fields)).created });
  throw redirect(href('/memorial/:id', { id: result.memorialId }));
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<WizardReply | ReturnType<typeof data<WizardReply>>> {
  const draftId = textOf(await request.clone().formData(), 'draft');
  return submitSafely(
    serverAction,
    (message) => ({ problem: 'failed' as const, message: message || unexpectedError() }),
    async () => {
      forgetDraft(draftId);
      await rewindStepHistory();
    },
  );
}

/** The browser has newer text than the server, so the data is reloaded only for a different draft. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.search !== nextUrl.search;
}

/** "Still with us" is ticked without asking the server, so the title and the shell are told here. */
function showPhase(phase: Phase): () => void {
  document.title = wording(phase).title;
  overridePagePhase(phase);
  return () => {
    overridePagePhase(null);
  };
}

export default function Create({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <Wizard key={loaderData.draft.id} {...loaderData} reply={actionData} onPhase={showPhase} />;
}
