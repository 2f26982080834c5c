// A process that runs one site at a time for a Playwright worker, so that the build is loaded only once.
import { startPawlight } from '../../build/server/index.js';

let site;

process.on('message', async ({ settings }) => {
  await site?.stop();
  site = settings && (await startPawlight(settings));
  // Sent on standard output, so that it arrives after everything that the site has logged.
  process.stdout.write(site ? `Site started at ${site.url}\n` : 'Site stopped\n');
});
process.on('disconnect', () => process.exit());
