import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { loadAsDocument } from '~/shell/load-as-document';
import type { PageKindHandle } from '~/shell/page-kind';
import type { Route } from './+types/pages-to-read';

export const handle: PageKindHandle = { isPageToRead: () => true };

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [loadAsDocument];

export default function PagesToRead(): ReactNode {
  return <Outlet />;
}
