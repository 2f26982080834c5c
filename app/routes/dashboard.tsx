import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import type { Recovery } from '~/features/accounts/recovery/recovery';
import { RecoveryCard } from '~/features/accounts/recovery/recovery-card';
import { recoveryFor } from '~/features/accounts/recovery/recovery-links.server';
import { loginPath } from '~/features/accounts/require-account.server';
import { visitOf } from '~/features/accounts/visit.server';
import { Dashboard } from '~/features/dashboard/dashboard';
import type { DashboardProblem } from '~/features/dashboard/dashboard-problem';
import { readDashboard, type DashboardView } from '~/features/dashboard/read-dashboard.server';
import { submitDashboard } from '~/features/dashboard/submit-dashboard.server';
import { LandingPage } from '~/features/landing/landing-page';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { unlistedMeta } from '~/lib/page-meta';
import { notify } from '~/platform/http/notices.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/dashboard';

type Answer = ReturnType<typeof data<DashboardProblem>>;

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Your memorials');
}

export async function loader({
  context,
}: Route.LoaderArgs): Promise<{ view: DashboardView | null; recovery: Recovery | null }> {
  const visit = visitOf(context);
  return {
    view: visit.account && (await readDashboard(visit, visit.account.id)),
    recovery: await recoveryFor(visit),
  };
}

export async function action({ request, context }: Route.ActionArgs): Promise<Answer> {
  const visit = visitOf(context);
  if (!visit.account) {
    notify(visit.cookies, {
      title: 'Nothing was changed',
      description: 'Please sign in and try again.',
      tone: 'error',
    });
    throw redirect(loginPath('/dashboard'));
  }
  const form = await readForm(request);
  const memorialId = textOf(form, 'memorial');
  const result = await submitDashboard(visit, memorialId, form);
  if ('message' in result) return data({ memorialId, message: result.message }, result.status);
  notify(visit.cookies, result.notice);
  throw redirect('/dashboard');
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<DashboardProblem | Answer> {
  const memorialId = textOf(await request.clone().formData(), 'memorial');
  return submitSafely(serverAction, (message) => ({ memorialId, message: message || unexpectedError }));
}

export default function DashboardRoute({
  loaderData: { view, recovery },
  actionData,
}: Route.ComponentProps): ReactNode {
  if (!view) return <LandingPage />;
  const card = <RecoveryCard recovery={recovery} className="page-narrow mt-8 max-w-3xl" />;
  const urgent = view.memorials.length > 0 && !recovery?.saved;
  return (
    <>
      {urgent && card}
      <Dashboard view={view} problem={actionData} />
      {!urgent && card}
    </>
  );
}
