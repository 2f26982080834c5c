import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { hasGoodDays } from '~/features/journal/good-days/read-calendars.server';
import { estimateExportSizes } from '~/features/keepsakes/export/estimate-export-sizes.server';
import type { ExportForm } from '~/features/keepsakes/export/export-format';
import { ExportSection } from '~/features/keepsakes/export/export-section';
import { KeepsakePictures, type Pictured } from '~/features/keepsakes/overview/keepsake-pictures';
import { readPictured } from '~/features/keepsakes/overview/read-pictured.server';
import type { PrintedMemorial } from '~/features/keepsakes/print/printed-keepsake';
import { QrCodeSection } from '~/features/keepsakes/print/qr-code-section';
import { RemembranceSection } from '~/features/keepsakes/remembrance/remembrance-section';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { sharePath, type Phase } from '~/features/memorials/memorial';
import { readRemembrance, type Remembrance } from '~/features/notifications/reminders/reminders.server';
import { noIndexMeta } from '~/lib/page-meta';
import { BackLink } from '~/ui/back-link';
import type { Route } from './+types/overview';

interface KeepsakesPage {
  memorialId: string;
  copySizes: Record<ExportForm, number>;
  petName: string;
  viewPath: string;
  pictured: Pictured;
  hasGoodDays: boolean;
  printed: PrintedMemorial;
  pagePhase: Phase;
  /** Null for a living pet. */
  remembrance: Remembrance | null;
}

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Keepsakes`);
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<KeepsakesPage> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(
    ctx,
    params.id,
    'edit',
    href('/memorial/:id/keepsakes', params),
  );
  return {
    memorialId: grant.memorial.id,
    copySizes: await estimateExportSizes(ctx, grant),
    petName: grant.memorial.name,
    viewPath: sharePath(grant.memorial),
    pictured: await readPictured(ctx, grant),
    hasGoodDays: await hasGoodDays(ctx.db, grant),
    printed: {
      id: grant.memorial.id,
      privacy: grant.memorial.privacy,
      hasPassword: grant.memorial.hasPassword,
    },
    pagePhase: grant.memorial.phase,
    remembrance: grant.memorial.phase === 'memorial' ? await readRemembrance(ctx, grant) : null,
  };
}

export default function Keepsakes({ loaderData: page }: Route.ComponentProps): ReactNode {
  return (
    <>
      <div className="page grid grid-cols-1 gap-4 pt-6 sm:gap-5">
        <div>
          <BackLink to={page.viewPath}>{page.petName}</BackLink>
          <h1 className="title">{t`Keepsakes`}</h1>
        </div>
        <KeepsakePictures memorialId={page.memorialId} {...page.pictured} />
      </div>
      <div className="page-narrow mt-10 grid grid-cols-1 gap-5 sm:mt-14">
        <ExportSection
          memorialId={page.memorialId}
          petName={page.petName}
          phase={page.pagePhase}
          sizes={page.copySizes}
          hasGoodDays={page.hasGoodDays}
        />
        <QrCodeSection memorial={page.printed} phase={page.pagePhase} />
        {page.remembrance && (
          <RemembranceSection memorialId={page.memorialId} remembrance={page.remembrance} />
        )}
        {page.hasGoodDays && (
          <Link
            to={href('/memorial/:id/good-days', { id: page.memorialId })}
            className="link-faint justify-self-center"
          >
            {t`Your good-days calendar`}
          </Link>
        )}
      </div>
    </>
  );
}
