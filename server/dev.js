import { createServer } from 'vite';

/** @typedef {import('./start').RunningSite} RunningSite */

const vite = await createServer({ server: { middlewareMode: true }, appType: 'custom' });

/** @type {RunningSite | undefined} */
let site;
let restarting = Promise.resolve();

// The browser's modules reload themselves. The server's are loaded afresh after each change.
vite.watcher.on('all', (_event, path) => {
  if (/[/\\](app|server|migrations)[/\\].+\.(tsx?|md)$/.test(path)) restarting = restarting.then(restart);
});
await restart();

/** @returns {Promise<void>} */
async function restart() {
  try {
    const { startPawlight } = /** @type {typeof import('./start')} */ (
      await vite.ssrLoadModule('/server/start.ts')
    );
    await site?.stop();
    site = undefined;
    site = await startPawlight(process.env, vite.middlewares);
    process.stdout.write(`Pawlight is ready at ${site.url}\n`);
  } catch (error) {
    console.error(error);
  }
}
