import type { ReactNode } from 'react';
import { type MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { CopySection } from '~/features/copies/copy-section';
import { copySizes } from '~/features/copies/copy-sizes.server';
import type { CopyForm } from '~/features/copies/format';
import { sharePath } from '~/features/memorials/memorial';
import { requireOwnerPage } from '~/features/memorials/require-grant.server';
import type { Printed } from '~/features/printing/keepsake';
import { PrintSection } from '~/features/printing/print-section';
import { RemembranceSection } from '~/features/remembrance/remembrance-section';
import { readRemembrance, type Remembrance } from '~/features/remembrance/reminders.server';
import { unlistedMeta } from '~/lib/page-meta';
import { BackLink } from '~/ui/back-link';
import type { Route } from './+types/memorial-keepsakes';

interface KeepsakesPage {
  memorialId: string;
  copySizes: Record<CopyForm, number>;
  petName: string;
  viewPath: string;
  printed: Printed;
  remembrance: Remembrance;
}

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Keepsakes');
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<KeepsakesPage> {
  const visit = visitOf(context);
  const grant = await requireOwnerPage(visit, params.id, 'edit', 'keepsakes');
  return {
    memorialId: grant.memorial.id,
    copySizes: await copySizes(visit, grant),
    petName: grant.memorial.name,
    viewPath: sharePath(grant.memorial),
    printed: {
      id: grant.memorial.id,
      privacy: grant.memorial.privacy,
      hasPassword: grant.memorial.hasPassword,
    },
    remembrance: await readRemembrance(visit, grant),
  };
}

export default function Keepsakes({ loaderData: page }: Route.ComponentProps): ReactNode {
  return (
    <div className="page-narrow grid grid-cols-1 gap-5 pt-6 sm:pt-10">
      <div>
        <BackLink to={page.viewPath}>{page.petName}</BackLink>
        <h1 className="title">Keepsakes</h1>
      </div>
      <CopySection memorialId={page.memorialId} petName={page.petName} sizes={page.copySizes} />
      <PrintSection memorial={page.printed} />
      <RemembranceSection memorialId={page.memorialId} remembrance={page.remembrance} />
    </div>
  );
}
