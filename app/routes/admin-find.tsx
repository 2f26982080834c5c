import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { FindForm } from '~/features/operator/console-forms';
import { ConsolePage } from '~/features/operator/console-page';
import { ItemCard } from '~/features/operator/items/item-card';
import type { ItemView } from '~/features/operator/items/item-view';
import { lookUpAddress } from '~/features/operator/items/look-up-address.server';
import { requireOperator } from '~/features/operator/operator-grant.server';
import { submitConsoleSafely } from '~/features/operator/submit-console-safely';
import { submitConsole, type ConsoleAnswer } from '~/features/operator/submit-console.server';
import { textOf } from '~/lib/form';
import { unlistedMeta } from '~/lib/page-meta';
import type { Route } from './+types/admin-find';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Find by address');
}

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ typed: string; item: ItemView | null }> {
  const visit = visitOf(context);
  const grant = await requireOperator(visit);
  const typed = textOf(url.searchParams, 'find');
  return { typed, item: await lookUpAddress(visit, grant, typed) };
}

export function action({ context, request, url }: Route.ActionArgs): Promise<ConsoleAnswer> {
  return submitConsole(visitOf(context), request, url);
}

export const clientAction = submitConsoleSafely;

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
