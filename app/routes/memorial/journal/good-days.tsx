import type { ReactNode } from 'react';
import { href, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { VetSignsSection } from '~/features/journal/good-days/vet-signs-section';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/good-days';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Good days');
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<{ species: string }> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(
    ctx,
    params.id,
    'edit',
    href('/memorial/:id/good-days', params),
  );
  return { species: grant.memorial.species };
}

export default function GoodDays({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <div className="page-narrow grid grid-cols-1 gap-5 pt-6">
      <h1 className="title">Good days</h1>
      <VetSignsSection species={loaderData.species} />
    </div>
  );
}
