import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { requireOperator } from '~/features/accounts/require-operator.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { AccountCard } from '~/features/admin/accounts/account-card';
import {
  listSuspendedAccounts,
  lookUpAccount,
  type AccountView,
} from '~/features/admin/accounts/read-accounts.server';
import { consoleClientAction } from '~/features/admin/console/console-client-action';
import { FindForm } from '~/features/admin/console/console-forms';
import { ConsolePage } from '~/features/admin/console/console-page';
import { EmptyState, Pager } from '~/features/admin/console/console-parts';
import {
  handleConsoleAction,
  type ConsoleActionData,
} from '~/features/admin/console/handle-console-action.server';
import type { Paged } from '~/features/admin/console/paging';
import { textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/accounts';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Accounts');
}

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ typed: string; found: AccountView | null; suspended: Paged<AccountView> }> {
  const ctx = getRequestContext(context);
  const grant = await requireOperator(ctx);
  const typed = textOf(url.searchParams, 'find');
  return {
    typed,
    found: await lookUpAccount(ctx, grant, typed),
    suspended: await listSuspendedAccounts(ctx, grant, url.searchParams),
  };
}

export function action({ context, request, url }: Route.ActionArgs): Promise<ConsoleActionData> {
  return handleConsoleAction(getRequestContext(context), request, url);
}

export const clientAction = consoleClientAction;

export default function Accounts({
  loaderData: { typed, found, suspended },
}: Route.ComponentProps): ReactNode {
  return (
    <ConsolePage
      title="Accounts"
      intro="A suspended account is signed out everywhere and cannot sign in. Its memorials stay up unless you take them down."
    >
      <FindForm
        label="Email address"
        typed={found?.id === typed ? '' : typed}
        error={typed && !found ? 'No account has that address.' : undefined}
      />
      {found && (
        <section className="mb-10">
          <h2 className="sr-only">Found</h2>
          <AccountCard key={found.id} account={found} />
        </section>
      )}
      <h2 className="heading mb-4">Suspended</h2>
      {suspended.entries.length === 0 && <EmptyState>No one is suspended.</EmptyState>}
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
        {suspended.entries.map((account) => (
          <AccountCard key={account.id} account={account} />
        ))}
      </div>
      <Pager {...suspended} />
    </ConsolePage>
  );
}
