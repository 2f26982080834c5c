import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { DashboardSubpage } from '~/features/dashboard/dashboard-subpage';
import { zipLimitFor } from '~/features/keepsakes/import/check-storage-space.server';
import { ImportForm, type ImportFormProps } from '~/features/keepsakes/import/import-form';
import { importPath } from '~/features/keepsakes/import/limits';
import { receiveImport } from '~/features/keepsakes/import/receive-import.server';
import { randomId } from '~/lib/browser/random-id';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import type { Route } from './+types/import';

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Import a downloaded copy`);
}

export async function loader({ context }: Route.LoaderArgs): Promise<ImportFormProps> {
  const ctx = getRequestContext(context);
  return { formKey: randomId(), maxBytes: await zipLimitFor(ctx, requireAccount(ctx, importPath).id) };
}

/** Where the form posts without scripts. */
export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<ReturnType<typeof data<string>>> {
  const ctx = getRequestContext(context);
  const received = await receiveImport(ctx, request);
  requireAccount(ctx, importPath);
  if ('ids' in received) throw redirect('/dashboard');
  return data(received.message, received.init);
}

export default function Import({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <DashboardSubpage
      title={t`Import a downloaded copy`}
      intro={t`Bring back a page that was downloaded from this or any other Pawlight, with everything on it. It stays private until you choose otherwise, and nothing already here is changed.`}
    >
      <ImportForm {...loaderData} problem={actionData} />
    </DashboardSubpage>
  );
}
