import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { visitOf } from '~/features/accounts/visit.server';
import { DashboardSubpage, OlderLink } from '~/features/dashboard/dashboard-subpage';
import { readQueue, type Queue } from '~/features/dashboard/read-queue.server';
import { verdictNotices } from '~/features/dashboard/verdict-notices';
import { WaitingMemories } from '~/features/dashboard/waiting-memories';
import { requirePage } from '~/features/memorials/require-grant.server';
import { receiveTribute } from '~/features/tributes/receive-tribute.server';
import { readForm, textOf } from '~/lib/form';
import { unlistedMeta } from '~/lib/page-meta';
import { notify } from '~/platform/http/notices.server';
import type { Route } from './+types/dashboard-waiting';

const path = '/dashboard/waiting';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Waiting memories');
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<Queue> {
  const visit = visitOf(context);
  const before = url.searchParams.get('before');
  const queue = await readQueue(visit, requireAccount(visit, path).id, { size: 20, before });
  // An older page is empty once its last memory is moderated, but newer memories may still be waiting.
  if (before && queue.waiting.length === 0) throw redirect(path);
  return queue;
}

/** Handles the queue's buttons when they are pressed before scripts load. */
export async function action({ request, context, url }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context);
  requireAccount(visit, path);
  const { memorial } = await requirePage(visit, textOf(url.searchParams, 'memorial'), 'moderate');
  const form = await readForm(request);
  const { failure } = (await receiveTribute(visit, memorial.id, form)).reply;
  const notice = failure
    ? { title: failure.message, tone: 'error' as const }
    : verdictNotices.get(textOf(form, 'intent'));
  if (notice) notify(visit.cookies, notice);
  const before = url.searchParams.get('before');
  return redirect(before ? `${path}?before=${encodeURIComponent(before)}` : path);
}

export default function Waiting({ loaderData: queue }: Route.ComponentProps): ReactNode {
  return (
    <DashboardSubpage
      title="Waiting memories"
      titleId="wall-title"
      intro="From all your memorials, newest first. Visitors see a memory once it is approved, and there is no hurry."
    >
      <WaitingMemories queue={queue} />
      <OlderLink older={queue.older}>Earlier memories</OlderLink>
    </DashboardSubpage>
  );
}
