import { data, type MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { unlistedMeta } from '~/lib/page-meta';
import { NotFoundPage } from '~/shell/not-found-page';
import type { Route } from './+types/not-found';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Page not found');
}

export function loader({ context, url }: Route.LoaderArgs): ReturnType<typeof data<null>> {
  // A mistyped link can hold most of a token, so long runs of token characters stay out of the log.
  const path = url.pathname.replace(/[\w-]{28,}/g, '…').slice(0, 200);
  visitOf(context).log.info({ path }, 'Page not found');
  return data(null, 404);
}

export const action = loader;

export default NotFoundPage;
