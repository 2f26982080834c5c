import { t } from '@lingui/core/macro';
import { use, type ReactNode } from 'react';
import {
  Links,
  Outlet,
  Scripts,
  ScrollRestoration,
  useRouteLoaderData,
  type MetaDescriptor,
} from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { gentleModeScript } from '~/features/media/gentle-mode/gentle-mode';
import { historySettled } from '~/lib/browser/back-button';
import { currentLanguage } from '~/lib/language/current-language';
import { directionOf } from '~/lib/language/languages';
import { noIndexMeta } from '~/lib/page-meta';
import { takeFlashNotice } from '~/platform/http/flash-notice.server';
import { traceContext } from '~/platform/http/trace.server';
import { CatalogLink } from '~/shell/catalog-link';
import { reloadAtConsoleBoundary } from '~/shell/console-boundary';
import { ErrorPage } from '~/shell/error-page';
import { IslandLoader, useIslandScripts } from '~/shell/islands/island-loader';
import { NonceContext } from '~/shell/nonce-context';
import { Shell, type ShellData } from '~/shell/shell';
import { SiteMeta } from '~/shell/site-meta';
import { stayWhenUnreachable } from '~/shell/stay-when-unreachable';
import { usePageTheme } from '~/shell/use-page-theme';
import { useSite } from '~/ui/use-site';
import lora from '../.fonts/lora-common.woff2?url';
import sourceSans from '../.fonts/source-sans-3-common.woff2?url';
import type { Route } from './+types/root';
import styles from './styles/site.css?url';

export const links: Route.LinksFunction = () => [
  { rel: 'icon', href: '/favicon.svg', type: 'image/svg+xml' },
  { rel: 'apple-touch-icon', href: '/apple-touch-icon.png' },
  ...[lora, sourceSans].map((href) => ({
    rel: 'preload',
    as: 'font',
    type: 'font/woff2',
    crossOrigin: 'anonymous' as const,
    href,
  })),
];

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Something went wrong`);
}

export const middleware: Route.MiddlewareFunction[] = [
  ({ context, pattern }) => {
    context.get(traceContext).route = pattern.replace(/^\/?/, '/');
  },
];

export function loader({ context }: Route.LoaderArgs): ShellData {
  const { account, cookies } = getRequestContext(context);
  return { account, notice: takeFlashNotice(cookies) };
}

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [
  reloadAtConsoleBoundary,
  stayWhenUnreachable,
  // The new page's entry waits until that of a menu or dialog that has just closed is gone.
  async (_request, next) => {
    await next();
    await historySettled();
  },
];

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const shell = useRouteLoaderData<typeof loader>('root');
  const nonce = use(NonceContext);
  const islandScripts = useIslandScripts();
  return (
    <html
      lang={currentLanguage()}
      dir={directionOf(currentLanguage())}
      data-theme={usePageTheme()}
      data-site={JSON.stringify(useSite())}
      suppressHydrationWarning
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <script
          nonce={nonce}
          suppressHydrationWarning
          dangerouslySetInnerHTML={{ __html: gentleModeScript }}
        />
        {/* `precedence` moves it ahead of the scripts, which would otherwise take every connection first. */}
        <link rel="stylesheet" href={styles} precedence="default" />
        <SiteMeta />
        <Links />
        <CatalogLink />
      </head>
      <body>
        <Shell account={shell?.account ?? null} notice={shell?.notice ?? null}>
          {children}
        </Shell>
        {islandScripts ? (
          <IslandLoader scripts={islandScripts} />
        ) : (
          <>
            <ScrollRestoration nonce={nonce} />
            <Scripts nonce={nonce} />
          </>
        )}
      </body>
    </html>
  );
}

export default function Root(): ReactNode {
  return <Outlet />;
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return <ErrorPage error={error} />;
}
