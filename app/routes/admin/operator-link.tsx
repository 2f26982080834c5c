import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { isOperator } from '~/features/accounts/require-operator.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { OperatorLinkPage } from '~/features/admin/operators/operator-link-page';
import { becomeOperator, isValidOperatorLink } from '~/features/admin/operators/operator-links.server';
import { readableEmail } from '~/lib/email-address.server';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import type { Route } from './+types/operator-link';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Become an operator');
}

/** Opening the link does not consume it, so a mail scanner that follows it does no harm. */
export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<{ works: boolean; email: string | null }>>> {
  const ctx = getRequestContext(context);
  const works = await isValidOperatorLink(ctx, params.token);
  // When sign-up is closed, registering through this link has already consumed it.
  if (!works && ctx.account && (await isOperator(ctx.db, ctx.account.id))) throw redirect('/admin');
  return data(
    { works, email: ctx.account?.isGuest === false ? readableEmail(ctx.account.email) : null },
    works ? 200 : 404,
  );
}

export async function action({ params, context, url }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  if (!(await becomeOperator(ctx, requireAccount(ctx, url.pathname).id, params.token)))
    return redirect(url.pathname);
  setFlashNotice(ctx.cookies, {
    title: 'You are an operator',
    description: 'Bookmark this page: no menu leads to it.',
  });
  return redirect('/admin');
}

export default function OperatorLink({ loaderData }: Route.ComponentProps): ReactNode {
  return <OperatorLinkPage {...loaderData} />;
}
