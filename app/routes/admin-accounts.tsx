import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { AccountCard } from '~/features/operator/accounts/account-card';
import {
  listSuspended,
  lookUpAccount,
  type AccountView,
} from '~/features/operator/accounts/read-accounts.server';
import { FindForm } from '~/features/operator/console-forms';
import { ConsolePage } from '~/features/operator/console-page';
import { Empty, Pager } from '~/features/operator/console-parts';
import { requireOperator } from '~/features/operator/operator-grant.server';
import type { Paged } from '~/features/operator/paging';
import { submitConsoleSafely } from '~/features/operator/submit-console-safely';
import { submitConsole, type ConsoleAnswer } from '~/features/operator/submit-console.server';
import { textOf } from '~/lib/form';
import { unlistedMeta } from '~/lib/page-meta';
import type { Route } from './+types/admin-accounts';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Accounts');
}

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ typed: string; found: AccountView | null; suspended: Paged<AccountView> }> {
  const visit = visitOf(context);
  const grant = await requireOperator(visit);
  const typed = textOf(url.searchParams, 'find');
  return {
    typed,
    found: await lookUpAccount(visit, grant, typed),
    suspended: await listSuspended(visit, grant, url.searchParams),
  };
}

export function action({ context, request, url }: Route.ActionArgs): Promise<ConsoleAnswer> {
  return submitConsole(visitOf(context), request, url);
}

export const clientAction = submitConsoleSafely;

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
      {suspended.entries.length === 0 && <Empty>No one is suspended.</Empty>}
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
        {suspended.entries.map((account) => (
          <AccountCard key={account.id} account={account} />
        ))}
      </div>
      <Pager {...suspended} />
    </ConsolePage>
  );
}
