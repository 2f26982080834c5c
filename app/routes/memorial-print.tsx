import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { requireOwnerPage } from '~/features/memorials/require-grant.server';
import type { PrintView } from '~/features/printing/keepsake';
import { PrintPage } from '~/features/printing/print-page';
import { viewPrint } from '~/features/printing/view-print.server';
import { unlistedMeta } from '~/lib/page-meta';
import type { Route } from './+types/memorial-print';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Print');
}

export async function loader({ params, request, context }: Route.LoaderArgs): Promise<PrintView> {
  const visit = visitOf(context);
  const { search, searchParams } = new URL(request.url);
  const grant = await requireOwnerPage(visit, params.id, 'edit', `print/${params.keepsake}${search}`);
  return viewPrint(visit, grant, params.keepsake, searchParams);
}

export default function Print({ loaderData: view }: Route.ComponentProps): ReactNode {
  return <PrintPage key={view.memorial.id + view.keepsake} view={view} />;
}
