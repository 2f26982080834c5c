import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { requireOperator } from '~/features/accounts/require-operator.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { consoleClientAction } from '~/features/admin/console/console-client-action';
import { FindForm } from '~/features/admin/console/console-forms';
import { ConsolePage } from '~/features/admin/console/console-page';
import {
  handleConsoleAction,
  type ConsoleActionData,
} from '~/features/admin/console/handle-console-action.server';
import { ItemCard } from '~/features/admin/reported-items/item-card';
import type { ItemView } from '~/features/admin/reported-items/item-view';
import { lookUpItemByUrl } from '~/features/admin/reported-items/look-up-item-by-url.server';
import { textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/find';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Find by address');
}

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ typed: string; item: ItemView | null }> {
  const ctx = getRequestContext(context);
  const grant = await requireOperator(ctx);
  const typed = textOf(url.searchParams, 'find');
  return { typed, item: await lookUpItemByUrl(ctx, grant, typed) };
}

export function action({ context, request, url }: Route.ActionArgs): Promise<ConsoleActionData> {
  return handleConsoleAction(getRequestContext(context), request, url);
}

export const clientAction = consoleClientAction;

export default function Find({ loaderData: { typed, item } }: Route.ComponentProps): ReactNode {
  return (
    <ConsolePage
      title="Find by address"
      intro="For a public memorial, photo or memory that someone wrote to you about. Paste the address of the page, of the picture, or of its Report link."
    >
      <FindForm
        label="Address"
        typed={typed}
        error={
          typed && !item
            ? 'Nothing public is at that address. If the page is unlisted, open it as a visitor and report it there.'
            : undefined
        }
      />
      {item && <ItemCard key={item.reference} item={item} />}
    </ConsolePage>
  );
}
