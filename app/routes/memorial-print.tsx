import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/visit.server';
import { requireSignedInPageGrant } from '~/features/memorials/require-grant.server';
import type { PrintView } from '~/features/printing/keepsake';
import { PrintPage } from '~/features/printing/print-page';
import { readPrintView } from '~/features/printing/view-print.server';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/memorial-print';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Print');
}

export async function loader({ params, request, context }: Route.LoaderArgs): Promise<PrintView> {
  const ctx = getRequestContext(context);
  const { search, searchParams } = new URL(request.url);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', `print/${params.keepsake}${search}`);
  return readPrintView(ctx, grant, params.keepsake, searchParams);
}

export default function Print({ loaderData: view }: Route.ComponentProps): ReactNode {
  return <PrintPage key={view.memorial.id + view.keepsake} view={view} />;
}
