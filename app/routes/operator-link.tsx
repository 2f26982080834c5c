import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { visitOf } from '~/features/accounts/visit.server';
import { OperatorLinkPage } from '~/features/operator/links/operator-link-page';
import { becomeOperator, isLiveOperatorLink } from '~/features/operator/links/operator-links.server';
import { isOperator } from '~/features/operator/operator-grant.server';
import { unlistedMeta } from '~/lib/page-meta';
import { notify } from '~/platform/http/notices.server';
import type { Route } from './+types/operator-link';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Become an operator');
}

/** Opening the link does not consume it, so a mail scanner that follows it does no harm. */
export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<{ works: boolean; email: string | null }>>> {
  const visit = visitOf(context);
  const works = await isLiveOperatorLink(visit, params.token);
  // When sign-up is closed, registering through this link has already consumed it.
  if (!works && visit.account && (await isOperator(visit.db, visit.account.id))) throw redirect('/admin');
  return data(
    { works, email: visit.account?.isGuest === false ? visit.account.email : null },
    works ? 200 : 404,
  );
}

export async function action({ params, context, url }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context);
  if (!(await becomeOperator(visit, requireAccount(visit, url.pathname).id, params.token)))
    return redirect(url.pathname);
  notify(visit.cookies, {
    title: 'You are an operator',
    description: 'Bookmark this page: no menu leads to it.',
  });
  return redirect('/admin');
}

export default function OperatorLink({ loaderData }: Route.ComponentProps): ReactNode {
  return <OperatorLinkPage {...loaderData} />;
}
