import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { PrintPage } from '~/features/keepsakes/print/print-page';
import type { PrintView } from '~/features/keepsakes/print/printed-keepsake';
import { readPrintView } from '~/features/keepsakes/print/read-print-view.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import type { Phase } from '~/features/memorials/memorial';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/print';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(
    t({
      message: 'Print',
      context: 'page title',
      comment: 'The screen for printing a card, a photo or a book',
    }),
  );
}

export async function loader({
  params,
  request,
  context,
}: Route.LoaderArgs): Promise<PrintView & { pagePhase: Phase }> {
  const ctx = getRequestContext(context);
  const { search, searchParams } = new URL(request.url);
  const grant = await requireSignedInPageGrant(
    ctx,
    params.id,
    'edit',
    href('/memorial/:id/print/:keepsake', params) + search,
  );
  return {
    ...(await readPrintView(ctx, grant, params.keepsake, searchParams)),
    pagePhase: grant.memorial.phase,
  };
}

export default function Print({ loaderData: view }: Route.ComponentProps): ReactNode {
  return <PrintPage key={view.memorial.id + view.keepsake} view={view} />;
}
