import type { Command } from 'commander';
import { issueOperatorLink } from '~/features/admin/operators/operator-links.server';
import { listOperators, removeOperator } from '~/features/admin/operators/operators.server';
import { readableEmail } from '~/lib/email-address.server';
import { StartupError, type Config } from '~/platform/config.server';
import { withSiteData } from '../site-data';

export function addOperator(program: Command): void {
  const operator = program.command('operator').description('choose who may use the console at /admin');
  operator.command('add').description('print a single-use link that makes an operator').action(add);
  operator.command('list').description('list the operators').action(list);
  operator
    .command('remove')
    .argument('<email>')
    .description('make an operator an ordinary account again')
    .action(remove);
}

/** Only the link goes to standard output, so that a script can capture it. */
function add(): Promise<void> {
  return withSiteData(process.env, async ({ db, config }) => {
    const path = await issueOperatorLink(db);
    process.stderr.write('Whoever accepts this link becomes an operator. It works once, within 24 hours.\n');
    process.stdout.write(`${originOf(config)}${path}\n`);
  });
}

function list(): Promise<void> {
  return withSiteData(process.env, async ({ db }) => {
    const operators = await listOperators(db);
    if (operators.length === 0)
      process.stderr.write('There are no operators. Run "pawlight operator add" to make one.\n');
    for (const { email, since } of operators)
      process.stdout.write(`${readableEmail(email)}\tsince ${since.slice(0, 10)}\n`);
  });
}

function remove(email: string): Promise<void> {
  return withSiteData(process.env, async ({ db }) => {
    if (!(await removeOperator(db, email)))
      throw new StartupError(`${email} is not an operator. Run "pawlight operator list" to see who is.`);
    process.stdout.write(`${email} is no longer an operator.\n`);
  });
}

function originOf({ BASE_URL, PORT }: Config): string {
  return BASE_URL ?? `http://localhost:${PORT}`;
}
