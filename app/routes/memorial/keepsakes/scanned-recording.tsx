import type { ReactNode } from 'react';
import { href, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { ScannedRecordingPage } from '~/features/keepsakes/print/book/scanned/scanned-recording-page';
import {
  viewScannedRecording,
  type ScannedRecording,
} from '~/features/keepsakes/print/book/scanned/view-scanned-recording.server';
import { printWording } from '~/features/keepsakes/print/print-wording';
import { requirePageGrant } from '~/features/memorials/access/require-grant.server';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/scanned-recording';

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(printWording()[loaderData.pagePhase].title(loaderData.petName));
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<ScannedRecording> {
  const ctx = getRequestContext(context);
  const grant = await requirePageGrant(ctx, params.id, 'view', href('/memorial/:id/play/:mediaId', params));
  return viewScannedRecording(ctx, grant, params.mediaId);
}

export default function Play({ loaderData }: Route.ComponentProps): ReactNode {
  return <ScannedRecordingPage view={loaderData} />;
}
