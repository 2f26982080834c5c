import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { createServer as createVite, normalizePath } from 'vite';
import { subsetFonts } from '../scripts/subset-fonts.js';
import { compileCatalogs } from '../scripts/translation/catalogs.js';
import { buildTypesettingFonts } from '../scripts/typesetting-fonts/build-fonts.js';

/** @typedef {import('./start').RunningSite} RunningSite */

const dataFiles = `${normalizePath(resolve(process.env.DATA_DIR || 'data'))}/**`;

await subsetFonts();
await buildTypesettingFonts();
await compileCatalogs();

// One HTTP server outlives every restart of the site, so the browser can fetch changed modules meanwhile.
const server = createServer();
const vite = await createVite({
  appType: 'custom',
  server: {
    middlewareMode: true,
    ws: { server },
    watch: { ignored: [dataFiles] },
    // Vite serves any file in the project, and this list replaces its own.
    fs: { deny: [dataFiles, '.env', '.env.*', '*.{crt,pem}', '**/.git/**'] },
  },
});

/** @type {{ site: RunningSite, code: unknown[] } | undefined} */
let running;
let latest = siteWithLatestCode();

server.on('request', (request, response) => {
  vite.middlewares(request, response, () => {
    latest = latest.then(siteWithLatestCode, siteWithLatestCode);
    latest
      .then((site) => site.handleRequest(request, response))
      .catch((/** @type {unknown} */ error) => {
        console.error(error);
        response.writeHead(500, { 'Content-Type': 'text/plain; charset=utf-8' }).end(String(error));
      });
  });
});

try {
  process.stdout.write(`Pawlight is ready at ${(await latest).url}\n`);
} catch (error) {
  console.error(error);
  process.exit(1);
}

/**
 * Vite gives back the same module until it, or something that it imports, has changed.
 * @returns {Promise<RunningSite>}
 */
async function siteWithLatestCode() {
  const start = /** @type {typeof import('./start')} */ (await vite.ssrLoadModule('/server/start.ts'));
  const code = [start, await vite.ssrLoadModule('virtual:react-router/server-build')];
  if (running?.code.every((module, index) => module === code[index])) return running.site;

  await running?.site.stop();
  running = undefined;
  running = { site: await start.startPawlight(process.env, server), code };
  return running.site;
}
