import { t } from '@lingui/core/macro';
import { data, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { noIndexMeta } from '~/lib/page-meta';
import { logNotFound } from '~/platform/http/log-not-found.server';
import { NotFoundPage } from '~/shell/not-found-page';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/not-found';

export const handle = pageToRead;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Page not found`);
}

export function loader({ context, url }: Route.LoaderArgs): ReturnType<typeof data<null>> {
  logNotFound(getRequestContext(context).log, url);
  return data(null, 404);
}

export const action = loader;

export default NotFoundPage;
