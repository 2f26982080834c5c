import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/visit.server';
import { ConsolePage } from '~/features/operator/console-page';
import { ItemList } from '~/features/operator/items/item-list';
import type { ItemView } from '~/features/operator/items/item-view';
import { listTakenDown } from '~/features/operator/items/list-items.server';
import { requireOperator } from '~/features/operator/operator-grant.server';
import type { Paged } from '~/features/operator/paging';
import { consoleClientAction } from '~/features/operator/submit-console-safely';
import { handleConsoleAction, type ConsoleActionData } from '~/features/operator/submit-console.server';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/admin-taken-down';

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
