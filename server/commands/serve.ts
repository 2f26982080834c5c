import type { Command } from 'commander';
import { StartupError } from '~/platform/config.server';
import { startPawlight } from '../start';

export function addServe(program: Command): void {
  program.command('serve').description('migrate the database and serve the site').action(serve);
}

async function serve(): Promise<void> {
  const site = await startPawlight(process.env).catch((error: unknown) => {
    throw error instanceof StartupError
      ? new StartupError(`Pawlight cannot start.\n${error.message}`)
      : error;
  });
  const { baseUrl } = site.platform;
  process.stdout.write(
    `Pawlight is ready at ${site.url}${baseUrl === site.url ? '' : ` (serving ${baseUrl})`}\n`,
  );
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void site.stop().then(() => process.exit(0)));
  }
}
