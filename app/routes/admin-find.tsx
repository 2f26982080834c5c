import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/visit.server';
import { FindForm } from '~/features/operator/console-forms';
import { ConsolePage } from '~/features/operator/console-page';
import { ItemCard } from '~/features/operator/items/item-card';
import type { ItemView } from '~/features/operator/items/item-view';
import { lookUpItemByUrl } from '~/features/operator/items/look-up-address.server';
import { requireOperator } from '~/features/operator/operator-grant.server';
import { consoleClientAction } from '~/features/operator/submit-console-safely';
import { handleConsoleAction, type ConsoleActionData } from '~/features/operator/submit-console.server';
import { textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/admin-find';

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
