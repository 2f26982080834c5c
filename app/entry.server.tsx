import { renderToReadableStream } from 'react-dom/server';
import {
  isRouteErrorResponse,
  ServerRouter,
  type EntryContext,
  type HandleErrorFunction,
  type RouterContextProvider,
} from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { pageAddresses } from '~/features/site/languages/page-addresses.server';
import { currentLanguage } from '~/lib/language/current-language';
import { sha256 } from '~/lib/token.server';
import { placeholderNonce, applyContentSecurityPolicy } from '~/platform/http/content-security-policy.server';
import { traceContext } from '~/platform/http/trace.server';
import { isOutage } from '~/platform/outage.server';
import { CatalogScript } from '~/shell/catalog-link';
import { IslandScripts } from '~/shell/islands/island-loader';
import { RenderIsland } from '~/shell/islands/render-island.server';
import { NonceContext } from '~/shell/nonce-context';
import { isPageToRead } from '~/shell/page-kind';
import { catalogScript, islandScripts } from '~/shell/page-scripts.server';
import { FindPageAddresses } from '~/shell/site-meta';
import { IslandRenderer } from '~/ui/island';
import { SiteContext } from '~/ui/use-site';

export default async function renderPage(
  request: Request,
  status: number,
  headers: Headers,
  routerContext: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const { config, account } = getRequestContext(context);
  const { SITE_NAME, CONTACT_EMAIL, SIGN_UP, LANGUAGES } = config;
  const language = currentLanguage();
  const isToRead = isPageToRead(routerContext);
  const page = (
    <CatalogScript value={catalogScript(language, isToRead)}>
      <FindPageAddresses value={(url) => pageAddresses(url, config)}>
        <ServerRouter context={routerContext} url={request.url} nonce={placeholderNonce} />
      </FindPageAddresses>
    </CatalogScript>
  );
  const stream = await renderToReadableStream(
    <NonceContext value={placeholderNonce}>
      <SiteContext
        value={{
          name: SITE_NAME,
          contactEmail: CONTACT_EMAIL ?? null,
          signUp: SIGN_UP,
          languages: LANGUAGES,
        }}
      >
        {isToRead ? (
          <IslandScripts value={islandScripts(routerContext, language)}>
            <IslandRenderer value={RenderIsland}>{page}</IslandRenderer>
          </IslandScripts>
        ) : (
          page
        )}
      </SiteContext>
    </NonceContext>,
    // With the default chunk size, React moves a large section to the end of the HTML and relies on a script
    // to put it back.
    { nonce: placeholderNonce, progressiveChunkSize: Infinity },
  );
  await stream.allReady;
  const { html, policy } = applyContentSecurityPolicy(await new Response(stream).text());

  const etag = `W/"${sha256(html).slice(0, 32)}"`;
  headers.set('Content-Type', 'text/html; charset=utf-8');
  headers.set('Content-Security-Policy', policy);
  headers.set('Content-Language', language);
  headers.append('Vary', 'Accept-Language');
  headers.set('ETag', etag);
  // Back shows a stored page without asking the server, even after its account has signed out.
  if (account) headers.set('Cache-Control', 'private, no-store');
  const unchanged =
    status === 200 && request.method === 'GET' && request.headers.get('if-none-match') === etag;
  return unchanged ? new Response(null, { status: 304, headers }) : new Response(html, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  if (isOutage(error)) context.get(traceContext).outage = error as Error;
  else getRequestContext(context).log.error({ err: error }, 'A request failed');
};
