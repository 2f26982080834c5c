import { resolve } from 'node:path';
import type { Command } from 'commander';
import { restoreBackup } from '~/features/admin/backups/restore/restore-backup.server';
import { englishPlural } from '~/lib/text';
import { readConfig } from '~/platform/config.server';
import { createLog } from '~/platform/log.server';
import { openStore } from '~/platform/storage/open-store.server';
import { migrations } from '../../migrations';
import { createDataFolder } from '../site-data';
import { withProgress } from './with-progress';

export function addRestore(program: Command): void {
  program
    .command('restore')
    .description('verify a backup, and load it into the database and store that the settings name')
    .argument('<file>', 'a backup made by "pawlight backup", or a scheduled one')
    .option('--force', 'replace a site that holds accounts')
    .action(restore);
}

async function restore(file: string, { force = false }: { force?: boolean }): Promise<void> {
  const config = readConfig(process.env);
  const target = {
    config,
    force,
    migrations,
    log: createLog(config),
    openStore: () => createDataFolder(config).then(() => openStore(config)),
  };
  const { rows, files, takenAt, notes } = await withProgress('The backup was not restored.', (progress) =>
    restoreBackup(resolve(file), target, progress),
  );
  const done = `Restored ${englishPlural(rows, 'row')} and ${englishPlural(files, 'file')}, as they were at ${takenAt}.`;
  process.stdout.write(`${[done, ...notes].join('\n')}\n`);
}
