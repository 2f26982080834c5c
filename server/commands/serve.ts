import { setTimeout as wait } from 'node:timers/promises';
import type { Command } from 'commander';
import { second } from '~/lib/dates/time';
import { StartupError } from '~/platform/config.server';
import { startPawlight, type RunningSite } from '../start';

const stopDeadline = 20 * second;

export function addServe(program: Command): void {
  program.command('serve').description('migrate the database and serve the site').action(serve);
}

async function serve(): Promise<void> {
  const site = await startPawlight(process.env).catch((error: unknown) => {
    throw error instanceof StartupError
      ? new StartupError(`Pawlight cannot start.\n${error.message}`)
      : error;
  });
  const { baseUrl, log } = site.platform;

  // Under npm, Ctrl+C delivers the signal twice, so a repeated signal must not interrupt the shutdown.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => void (stopping ??= stopGracefully(site)));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'The process failed');
    process.exit(1);
  });
  process.stdout.write(
    `Pawlight is ready at ${site.url}${baseUrl === site.url ? '' : ` (serving ${baseUrl})`}\n`,
  );
  if (site.metricsUrl) log.info({ url: site.metricsUrl }, 'Serving metrics');
}

/** A job still running at the deadline is abandoned. Its lease expires, and it is run again. */
async function stopGracefully(site: RunningSite): Promise<void> {
  const { log } = site.platform;
  log.info('Stopping');
  const finished = await Promise.race([site.stop().then(() => true), wait(stopDeadline, false)]);
  if (finished) log.info('Stopped');
  else log.warn('Stopped before every job had finished');
  process.exit(0);
}
