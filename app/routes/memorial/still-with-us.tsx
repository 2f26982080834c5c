import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, redirect, replace, type data, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { PageSummary } from '~/features/editor/goodbye/goodbye';
import { markStillWithUs } from '~/features/editor/goodbye/mark-still-with-us.server';
import { StillWithUsPage } from '~/features/editor/goodbye/still-with-us-page';
import { summarizePage } from '~/features/editor/goodbye/view-goodbye.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { sharePath } from '~/features/memorials/memorial';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/still-with-us';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t({ message: 'Still with us', comment: 'The pet is alive' }));
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<PageSummary> {
  const path = href('/memorial/:id/still-with-us', params);
  const grant = await requireSignedInPageGrant(getRequestContext(context), params.id, 'edit', path);
  if (grant.memorial.phase === 'living') throw replace(sharePath(grant.memorial));
  return summarizePage(grant);
}

export async function action({ params, context }: Route.ActionArgs): Promise<never> {
  const ctx = getRequestContext(context);
  const path = href('/memorial/:id/still-with-us', params);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', path);
  await markStillWithUs(ctx, grant);
  setFlashNotice(ctx.cookies, {
    title: t({ message: 'Still with us', comment: 'The pet is alive' }),
    description: t`The page is in the present tense.`,
  });
  throw redirect(sharePath(grant.memorial));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<ReturnType<typeof data<string>>> {
  return submitSafely(serverAction, (message) => message || unexpectedError());
}

export default function StillWithUs({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <StillWithUsPage {...loaderData} problem={actionData} />;
}
