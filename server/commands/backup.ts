import { resolve } from 'node:path';
import type { Command } from 'commander';
import { backUpToFile } from '~/features/admin/backups/back-up-to-file.server';
import { describeFileFaults } from '~/features/admin/backups/check/describe-file-faults.server';
import { formatBytes } from '~/features/media/limits';
import { englishPlural } from '~/lib/text';
import { StartupError } from '~/platform/config.server';
import { withExistingSite } from '../existing-site';
import { withProgress } from './with-progress';

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('copy the whole site into one verified file, running or not')
    .argument('<file>', 'a new file, such as pawlight.tar')
    .action(backup);
}

async function backup(file: string): Promise<void> {
  const { path, rows, files, bytes, lines } = await withProgress('No backup was made.', (progress) =>
    withExistingSite(process.env, async (site) => {
      const written = await backUpToFile(site, resolve(file), progress);
      return { ...written, lines: await describeFileFaults(site.db, written.faults) };
    }),
  );
  if (lines.length > 0) {
    throw new StartupError(
      [
        `${path} is incomplete. It can be restored, and holds everything but a sound copy of these files:`,
        ...lines,
      ].join('\n'),
    );
  }
  process.stdout.write(
    `Backed up ${englishPlural(rows, 'row')} and ${englishPlural(files, 'file')} to ${path} (${formatBytes(bytes)}), and verified it.\n`,
  );
}
