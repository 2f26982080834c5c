import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, Link, redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext, type RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { requirePageGrant } from '~/features/memorials/access/require-grant.server';
import { sharePath, type Phase } from '~/features/memorials/memorial';
import { findReportable, type Reportable } from '~/features/moderation/reports/find-reportable.server';
import { checkReport, keptReportName, type ReportProblem } from '~/features/moderation/reports/report';
import { ReportPage, type ReportView } from '~/features/moderation/reports/report-page';
import { sendReport } from '~/features/moderation/reports/send-report.server';
import { keptInput } from '~/lib/browser/kept-input';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { keepRetryAfter, tooManyRequests } from '~/platform/rate-limit.server';
import { MessagePage } from '~/ui/message-page';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/report';

type ActionResult = ReturnType<typeof data<ReportProblem>>;

function backLabels(): Record<Phase, string> {
  return { living: t`Back to the page`, memorial: t`Back to the memorial` };
}

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Send a report`);
}

export async function loader({
  params,
  context,
  url,
}: Route.LoaderArgs): Promise<{ view: ReportView; sent: boolean; pagePhase: Phase }> {
  const ctx = getRequestContext(context);
  const grant = await requirePageGrant(ctx, params.id, 'view');
  const { noun, photo, words } = await requireReportable(ctx, grant, url);
  const { memorial } = grant;
  return {
    view: {
      noun,
      photo,
      words,
      petName: memorial.name,
      phase: memorial.phase,
      viewPath: sharePath(memorial),
      isPrivate: !grant.can('report'),
    },
    sent: url.searchParams.has('sent'),
    pagePhase: memorial.phase,
  };
}

export async function action({ params, context, request, url }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const viewer = await requirePageGrant(ctx, params.id, 'view');
  const { target } = await requireReportable(ctx, viewer, url);
  const grant = viewer.grantFor('report');
  if (!grant) return data({ message: t`A private page takes no reports.` }, 403);

  const form = await readForm(request);
  const typed = { reason: textOf(form, 'reason'), words: textOf(form, 'words') };
  const problem = checkReport(typed);
  if (problem) return data({ ...problem, typed }, 400);
  const rateLimited = await sendReport(ctx, grant, target, typed);
  if (!rateLimited) throw redirect(`${href('/memorial/:id/report', { id: grant.memorial.id })}?sent`, 303);
  const message = t`Thank you for looking out for others. Many reports have just come from your network, so please send this one in ${{ wait: rateLimited.wait }}.`;
  return data({ message, typed }, tooManyRequests(rateLimited));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<ReportProblem | ActionResult> {
  return submitSafely(
    serverAction,
    (message) => ({ message: message || unexpectedError() }),
    (to) => {
      if (to.endsWith('?sent')) keptInput(keptReportName(location.pathname + location.search)).clear();
    },
  );
}

async function requireReportable(ctx: RequestContext, grant: Grant<'view'>, url: URL): Promise<Reportable> {
  const found = await findReportable(ctx, grant, url.searchParams);
  if (found) return found;
  setFlashNotice(ctx.cookies, {
    title: t`Nothing to report`,
    description: t`That is no longer on this page.`,
  });
  throw redirect(sharePath(grant.memorial));
}

export default function Report({ loaderData: { view, sent }, actionData }: Route.ComponentProps): ReactNode {
  if (!sent) return <ReportPage view={view} problem={actionData} />;
  return (
    <MessagePage title={t`Thank you for telling us`}>
      <p className="text-lg text-soft">{t`Your report has reached the people who run this site.`}</p>
      <Link to={view.viewPath} className="button mt-3">
        {backLabels()[view.phase]}
      </Link>
    </MessagePage>
  );
}
