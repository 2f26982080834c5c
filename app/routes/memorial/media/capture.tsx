import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { CapturePage } from '~/features/media/capture/capture-page';
import { viewCaptureList, type CaptureList } from '~/features/media/capture/view-capture-list.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import type { Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/capture';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Things to capture`);
}

export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<{ list: CaptureList; pageTheme: Theme; pagePhase: Phase }> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', href('/memorial/:id/capture', params));
  return {
    list: await viewCaptureList(ctx, grant),
    pageTheme: grant.memorial.theme,
    pagePhase: grant.memorial.phase,
  };
}

export default function Capture({ loaderData: { list, pageTheme } }: Route.ComponentProps): ReactNode {
  return <CapturePage key={list.memorialId} list={list} theme={pageTheme} />;
}
