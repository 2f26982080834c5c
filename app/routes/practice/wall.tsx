import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { viewWall } from '~/features/practices/wall/view-wall.server';
import { type WallView } from '~/features/practices/wall/wall';
import { WallPage } from '~/features/practices/wall/wall-page';
import { noIndexMeta } from '~/lib/page-meta';
import { readPageNumber } from '~/lib/page-number';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/wall';

export const handle = pageToRead;

/** A title or preview has no room to say that a name is unchecked, so neither gives one. */
export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Wall of remembrance`);
}

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<WallView> {
  const page = readPageNumber(url.searchParams.get('page'));
  const view = await viewWall(getRequestContext(context), params.practiceId, page);
  if (!view) throw data(null, 404);
  return view;
}

export default function Wall({ loaderData }: Route.ComponentProps): ReactNode {
  return <WallPage {...loaderData} />;
}
