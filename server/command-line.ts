import { Command } from 'commander';
import { StartupError } from '~/platform/config.server';
import { version } from '../package.json';
import { startPawlight } from './start';

export async function runCommandLine(argv: string[]): Promise<void> {
  const program = new Command('pawlight').description('Free memorial pages for pets.').version(version);
  program.command('serve').description('migrate the database and serve the site').action(serve);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    program.error(`Pawlight cannot start.\n${error.message}`);
  }
}

async function serve(): Promise<void> {
  const site = await startPawlight(process.env);
  const { baseUrl } = site.platform;
  process.stdout.write(
    `Pawlight is ready at ${site.url}${baseUrl === site.url ? '' : ` (serving ${baseUrl})`}\n`,
  );
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void site.stop().then(() => process.exit(0)));
  }
}
