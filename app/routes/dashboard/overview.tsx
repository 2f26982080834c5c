import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, redirect, Link, type MetaDescriptor } from 'react-router';
import type { Recovery } from '~/features/accounts/guests/recovery';
import { RecoveryCard } from '~/features/accounts/guests/recovery-card';
import { readRecovery } from '~/features/accounts/guests/recovery-links.server';
import { explainGuestSuspension } from '~/features/accounts/guests/resume-guest.server';
import { loginPath } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { SuspensionNote } from '~/features/accounts/suspension/suspension-note';
import { Dashboard } from '~/features/dashboard/dashboard';
import type { DashboardProblem } from '~/features/dashboard/dashboard-problem';
import { dashboardWording } from '~/features/dashboard/dashboard-wording';
import { DeskLink } from '~/features/dashboard/desk-link';
import { readDashboard, type DashboardView } from '~/features/dashboard/read-dashboard.server';
import { submitDashboard } from '~/features/dashboard/submit-dashboard.server';
import type { Phase } from '~/features/memorials/memorial';
import { LandingPage } from '~/features/site/landing/landing-page';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/overview';

type ActionResult = ReturnType<typeof data<DashboardProblem>>;

export function meta({ loaderData: { view } }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(dashboardWording(view?.phase ?? 'memorial').title);
}

export async function loader({ context }: Route.LoaderArgs): Promise<{
  view: DashboardView | null;
  pagePhase: Phase | undefined;
  recovery: Recovery | null;
  suspension: string | null;
}> {
  const ctx = getRequestContext(context);
  const view = ctx.account && (await readDashboard(ctx, ctx.account.id));
  return {
    view,
    pagePhase: view?.pagePhase,
    recovery: await readRecovery(ctx),
    suspension: await explainGuestSuspension(ctx),
  };
}

export async function action({ request, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  if (!ctx.account) {
    setFlashNotice(ctx.cookies, {
      title: t`Nothing was changed`,
      description: t`Please sign in and try again.`,
      tone: 'error',
    });
    throw redirect(loginPath('/dashboard'));
  }
  const form = await readForm(request);
  const memorialId = textOf(form, 'memorial');
  const result = await submitDashboard(ctx, memorialId, form);
  if ('message' in result) return data({ memorialId, message: result.message }, result.status);
  if (result.notice) setFlashNotice(ctx.cookies, result.notice);
  throw redirect('/dashboard');
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<DashboardProblem | ActionResult> {
  const memorialId = textOf(await request.clone().formData(), 'memorial');
  return submitSafely(serverAction, (message) => ({ memorialId, message: message || unexpectedError() }));
}

export default function DashboardRoute({
  loaderData: { view, recovery, suspension },
  actionData,
}: Route.ComponentProps): ReactNode {
  if (!view) {
    return (
      <>
        <div className="page-narrow py-2 text-center">
          {suspension ? (
            <SuspensionNote explanation={suspension} />
          ) : (
            <Link to="/login" className="link inline-flex min-h-11 items-center">
              {t`Sign in to see your pages`}
            </Link>
          )}
        </div>
        <LandingPage />
      </>
    );
  }
  return (
    <>
      {view.practiceName && <DeskLink practiceName={view.practiceName} />}
      <Dashboard view={view} problem={actionData} />
      <RecoveryCard recovery={recovery} className="page-narrow mt-8 max-w-3xl" />
    </>
  );
}
