import type { Command } from 'commander';
import { checkSite } from '~/features/admin/backups/check/check-site.server';
import { removeStrayFiles } from '~/features/admin/backups/check/remove-stray-files.server';
import { englishPlural } from '~/lib/text';
import { StartupError } from '~/platform/config.server';
import { withExistingSite } from '../existing-site';
import { withProgress } from './with-progress';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check the database, and find missing, altered and stray files')
    .option('--remove-stray', 'delete stored files that nothing refers to')
    .action(check);
}

async function check({ removeStray = false }: { removeStray?: boolean }): Promise<void> {
  const { files, faults, strays, left } = await withProgress('The check could not be finished.', (progress) =>
    withExistingSite(process.env, async (site) => {
      const findings = await checkSite(site, progress);
      return {
        ...findings,
        left: removeStray ? await removeStrayFiles(site, findings.strays) : findings.strays,
      };
    }),
  );
  const removed = strays.length - left.length;
  if (removed > 0) process.stdout.write(`Removed ${englishPlural(removed, 'stray file')}.\n`);
  const problems = [...faults, ...left.map((name) => `stray: ${name}`)];
  for (const problem of problems) process.stdout.write(`${problem}\n`);
  if (problems.length > 0)
    throw new StartupError(`The check found ${englishPlural(problems.length, 'problem')}.`);
  process.stdout.write(`Checked the database and ${englishPlural(files, 'file')}. All is well.\n`);
}
