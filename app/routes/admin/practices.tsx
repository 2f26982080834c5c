import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { requireOperator } from '~/features/accounts/require-operator.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { consoleClientAction } from '~/features/admin/console/console-client-action';
import { FindForm } from '~/features/admin/console/console-forms';
import { ConsolePage } from '~/features/admin/console/console-page';
import { EmptyState, Pager } from '~/features/admin/console/console-parts';
import {
  handleConsoleAction,
  type ConsoleActionData,
} from '~/features/admin/console/handle-console-action.server';
import type { Paged } from '~/features/admin/console/paging';
import { PracticeCard } from '~/features/admin/practices/practice-card';
import { listPractices, type PracticeView } from '~/features/admin/practices/read-practices.server';
import { textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/practices';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Practices');
}

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ typed: string; practices: Paged<PracticeView> }> {
  const ctx = getRequestContext(context);
  const grant = await requireOperator(ctx);
  return {
    typed: textOf(url.searchParams, 'find'),
    practices: await listPractices(ctx, grant, url.searchParams),
  };
}

export function action({ context, request, url }: Route.ActionArgs): Promise<ConsoleActionData> {
  return handleConsoleAction(getRequestContext(context), request, url);
}

export const clientAction = consoleClientAction;

export default function Practices({ loaderData: { typed, practices } }: Route.ComponentProps): ReactNode {
  const { entries } = practices;
  return (
    <ConsolePage
      title="Practices"
      intro="Anyone can type any name. Approve a practice once you know that it is who it says, and families are told that you checked. Suspending closes its desk and its cards, and erases nothing."
    >
      <FindForm
        label="Name"
        typed={entries[0]?.id === typed ? '' : typed}
        error={typed && entries.length === 0 ? 'No practice has that name.' : undefined}
      />
      {!typed && entries.length === 0 && <EmptyState>No practices here.</EmptyState>}
      <div className="grid grid-cols-1 gap-5">
        {entries.map((practice) => (
          <PracticeCard key={practice.id} practice={practice} />
        ))}
      </div>
      <Pager {...practices} find={typed} />
    </ConsolePage>
  );
}
