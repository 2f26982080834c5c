import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { traceOf } from './trace-requests';

export function builtAssets(): MiddlewareHandler<{ Bindings: HttpBindings }> {
  // Relative to the server bundle, so the working directory does not matter.
  const root = fileURLToPath(new URL(/* @vite-ignore */ '../client', import.meta.url));
  const topLevel = new Set(readdirSync(root));
  const serve = serveStatic({ root, precompressed: true });

  return async (c, next) => {
    const [, first = ''] = c.req.path.split('/');
    if (!topLevel.has(first) || !['GET', 'HEAD'].includes(c.req.method)) return next();
    traceOf(c.env.incoming).route = 'assets';
    const response = await serve(c, () => Promise.resolve());
    if (!response) return c.text('Not found', 404);
    // Names under assets/ hold a hash of the content.
    response.headers.set(
      'Cache-Control',
      first === 'assets' ? 'public, max-age=31536000, immutable' : 'public, max-age=86400',
    );
    return response;
  };
}
