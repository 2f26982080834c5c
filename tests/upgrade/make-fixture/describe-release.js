import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  hashMigration,
  readCheckedSettings,
  readCommand,
  readMigrations,
  readRoutes,
} from '../support/read-interface.js';

/** The part of the manifest that does not depend on the sample site. */
export async function describeRelease(folder) {
  const settings = documentedSettings(folder);
  const migrations = await readMigrations(folder);
  return {
    settings,
    checkedSettings: await readCheckedSettings(folder, settings),
    commands: await readCommands(folder, 'pawlight'),
    routes: readRoutes(folder),
    migrations: migrations.map((migration) => ({
      ...migration,
      sha256: hashMigration(folder, migration.name),
    })),
  };
}

/** The names in the first column of the table of settings. */
function documentedSettings(folder) {
  const page = readFileSync(join(folder, 'docs/configuration.md'), 'utf8');
  return page.match(/^\|[^|]+/gm).flatMap((cell) => cell.match(/(?<=`)[A-Z][A-Z\d_]+(?=`)/g) ?? []);
}

async function readCommands(folder, command) {
  const { subcommands, ...usage } = await readCommand(folder, command);
  const commands = { [command]: usage };
  for (const name of subcommands) Object.assign(commands, await readCommands(folder, `${command} ${name}`));
  return commands;
}
