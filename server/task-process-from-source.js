// Stands in for the built task process under `npm run dev`, and in tests that import source.
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const vite = await createServer({
  configFile: fileURLToPath(new URL('../vite.tasks.config.ts', import.meta.url)),
  configLoader: 'runner',
  appType: 'custom',
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  // In the shared folder, this server would discard the dependencies that the site's own has prepared.
  cacheDir: 'node_modules/.vite-tasks',
});
await vite.ssrLoadModule('/server/task-process.ts');
