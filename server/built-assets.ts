import { t } from '@lingui/core/macro';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { traceOf } from './trace-requests';

/** Relative to the server bundle, so the working directory does not matter. */
export function assetsFolder(): string {
  return fileURLToPath(new URL(/* @vite-ignore */ '../client', import.meta.url));
}

/** Names under assets/ hold a hash of the content. */
export function assetCacheControl(path: string): string {
  return path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'public, max-age=86400';
}

/** For what the response cache leaves: byte ranges, and files that do not exist. */
export function builtAssets(): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const root = assetsFolder();
  const topLevel = new Set(readdirSync(root));
  const serve = serveStatic({ root, precompressed: true });

  return async (c, next) => {
    const [, first = ''] = c.req.path.split('/');
    if (!topLevel.has(first) || !['GET', 'HEAD'].includes(c.req.method)) return next();
    traceOf(c.env.incoming).route = 'assets';
    const response = await serve(c, () => Promise.resolve());
    if (!response) return c.text(t`Not found`, 404);
    response.headers.set('Cache-Control', assetCacheControl(c.req.path));
    return response;
  };
}
