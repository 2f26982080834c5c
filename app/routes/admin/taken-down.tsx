import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { requireOperator } from '~/features/accounts/require-operator.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { consoleClientAction } from '~/features/admin/console/console-client-action';
import { ConsolePage } from '~/features/admin/console/console-page';
import {
  handleConsoleAction,
  type ConsoleActionData,
} from '~/features/admin/console/handle-console-action.server';
import type { Paged } from '~/features/admin/console/paging';
import { ItemList } from '~/features/admin/reported-items/item-list';
import type { ItemView } from '~/features/admin/reported-items/item-view';
import { listTakenDown } from '~/features/admin/reported-items/list-items.server';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/taken-down';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Taken down');
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<Paged<ItemView>> {
  const ctx = getRequestContext(context);
  const grant = await requireOperator(ctx);
  return listTakenDown(ctx, grant, url.searchParams);
}

export function action({ context, request, url }: Route.ActionArgs): Promise<ConsoleActionData> {
  return handleConsoleAction(getRequestContext(context), request, url);
}

export const clientAction = consoleClientAction;

export default function TakenDown({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <ConsolePage
      title="Taken down"
      intro="Hidden from everyone, but not erased. Reinstating puts a thing back as it was."
    >
      <ItemList items={loaderData} whenEmpty="Nothing is taken down." />
    </ConsolePage>
  );
}
