import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { redirect, useLocation, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { DashboardSubpage, OlderLink } from '~/features/dashboard/dashboard-subpage';
import { dashboardWording } from '~/features/dashboard/dashboard-wording';
import { moderationNotices } from '~/features/dashboard/moderation-notices';
import { readDashboardPhase, type DashboardPhase } from '~/features/dashboard/read-dashboard-phase.server';
import { readModerationQueue, type ModerationQueue } from '~/features/dashboard/read-moderation-queue.server';
import { WaitingMemories } from '~/features/dashboard/waiting-memories';
import { requirePageGrant } from '~/features/memorials/access/require-grant.server';
import { receiveTribute } from '~/features/tributes/receive-tribute.server';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { HelpLink } from '~/ui/help-link';
import type { Route } from './+types/waiting';

const path = '/dashboard/waiting';

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(dashboardWording(loaderData.phase).waiting);
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<ModerationQueue & DashboardPhase> {
  const ctx = getRequestContext(context);
  const before = url.searchParams.get('before');
  const { id } = requireAccount(ctx, path);
  const queue = await readModerationQueue(ctx, id, { size: 20, before });
  // An older page is empty once its last memory is moderated, but newer memories may still be waiting.
  if (before && queue.waiting.length === 0) throw redirect(path);
  return { ...queue, ...(await readDashboardPhase(ctx, id)) };
}

/** Handles the queue's buttons when they are pressed before scripts load. */
export async function action({ request, context, url }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  requireAccount(ctx, path);
  const { memorial } = await requirePageGrant(ctx, textOf(url.searchParams, 'memorial'), 'moderate');
  const form = await readForm(request);
  if (!form.has('seenStatus')) form.set('seenStatus', 'waiting');
  const { failure } = (await receiveTribute(ctx, memorial.id, form)).reply;
  const notice = failure
    ? { title: failure.message, tone: 'error' as const }
    : Object.entries(moderationNotices(memorial.phase)).find(
        ([intent]) => intent === form.get('intent'),
      )?.[1];
  if (notice) setFlashNotice(ctx.cookies, notice);
  const before = url.searchParams.get('before');
  return redirect(before ? `${path}?before=${encodeURIComponent(before)}` : path);
}

export default function Waiting({ loaderData: queue }: Route.ComponentProps): ReactNode {
  const wording = dashboardWording(queue.phase);
  return (
    <DashboardSubpage
      phase={queue.phase}
      title={wording.waiting}
      titleId="wall-title"
      intro={wording.waitingIntro}
    >
      <WaitingMemories key={useLocation().search} queue={queue} phase={queue.phase} />
      <OlderLink older={queue.older}>{wording.earlierWaiting}</OlderLink>
      <HelpLink topic="approving" className="mt-4">{t`How approving works`}</HelpLink>
    </DashboardSubpage>
  );
}
