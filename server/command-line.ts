import { Command, CommanderError } from 'commander';
import { StartupError } from '~/platform/config.server';
import { version } from '../package.json';
import { addBackup } from './commands/backup';
import { addCheck } from './commands/check';
import { addOperator } from './commands/operator';
import { addRestore } from './commands/restore';
import { addServe } from './commands/serve';
import { applyEnvFile } from './env-file';

const exitCodes = { failed: 1, misused: 2 };

export async function runCommandLine(argv: string[]): Promise<void> {
  const program = new Command('pawlight')
    .description('Free memorial pages for pets. Settings are read from environment variables.')
    .version(version)
    .option('--env-file <file>', 'also read settings from a file of NAME=value lines')
    .hook('preAction', (command) => {
      const { envFile } = command.opts<{ envFile?: string }>();
      if (envFile !== undefined) applyEnvFile(envFile, process.env);
    })
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Run "pawlight --help" to see the commands.')
    .addHelpText('after', '\nExit codes: 0 done, 1 failed, 2 the command line was not understood.')
    .exitOverride();
  addServe(program);
  addOperator(program);
  addBackup(program);
  addRestore(program);
  addCheck(program);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : exitCodes.misused;
    } else if (error instanceof StartupError) {
      process.stderr.write(`${error.message}\n`);
      process.exitCode = exitCodes.failed;
    } else {
      throw error;
    }
  }
}
