import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { deleteMemorial } from '~/features/editor/delete/delete-memorial.server';
import { DeletePage, type DeletePageData } from '~/features/editor/delete/delete-page';
import { discardDraft } from '~/features/editor/wizard/drafts/discard-draft.server';
import { forgetDraft } from '~/features/editor/wizard/drafts/latest-draft';
import { authorize } from '~/features/memorials/access/authorize.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { petOf, type Phase } from '~/features/memorials/memorial';
import { restoreDays } from '~/features/memorials/restore-period';
import { isLinkWorking } from '~/features/sharing/handover/giving/giving';
import { readOfferStatus } from '~/features/sharing/handover/giving/read-offer.server';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/delete';

type ActionResult = ReturnType<typeof data<string>>;

function wording(phase: Phase): { title: string; deleted: string } {
  return {
    living: { title: t`Delete a page`, deleted: t`Page Deleted` },
    memorial: { title: t`Delete a memorial`, deleted: t`Memorial Deleted` },
  }[phase];
}

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(wording(loaderData.pagePhase).title);
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<DeletePageData> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'own', href('/memorial/:id/delete', params));
  const { memorial } = grant;
  const isOffered = isLinkWorking(await readOfferStatus(ctx.db, grant));
  return { pet: petOf(memorial), pagePhase: memorial.phase, isDraft: !memorial.publishedAt, isOffered };
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  // After a double click, the second request finds the memorial already deleted.
  if ((await authorize(ctx, params.id, 'restore')).grant) throw redirect('/dashboard');
  const grant = await requireSignedInPageGrant(ctx, params.id, 'own', href('/memorial/:id/delete', params));
  const isDraft = !grant.memorial.publishedAt;
  if (textOf(await readForm(request), 'intent') !== (isDraft ? 'discard' : 'delete')) {
    return data(
      t`This changed in another tab or device, so nothing was removed. Please reload the page.`,
      409,
    );
  }

  await (isDraft ? discardDraft(ctx, grant) : deleteMemorial(ctx, grant));
  setFlashNotice(
    ctx.cookies,
    isDraft
      ? { title: t`Draft Discarded` }
      : {
          title: wording(grant.memorial.phase).deleted,
          description: plural(restoreDays, { other: 'You can restore it here for # days.' }),
        },
  );
  throw redirect('/dashboard');
}

export function clientAction({
  params,
  serverAction,
}: Route.ClientActionArgs): Promise<string | ActionResult> {
  return submitSafely(
    serverAction,
    (message) => message || unexpectedError(),
    (to) => {
      if (to === '/dashboard') forgetDraft(params.id);
    },
  );
}

export default function Delete({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <DeletePage {...loaderData} problem={actionData} />;
}
