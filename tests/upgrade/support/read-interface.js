// What a build offers to the outside, read in the same way from a release and from today's code.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { sha256 } from './describe-answer.js';
import { pawlightIn } from './program.js';
import { query } from './read-rows.js';

/** By React Router's id, from the route manifest that browsers are given. */
export function readRoutes(folder) {
  const assets = join(folder, 'build/client/assets');
  const manifest = readdirSync(assets).find((name) => /^manifest-\w+\.js$/.test(name));
  const window = {};
  runInNewContext(readFileSync(join(assets, manifest), 'utf8'), { window });
  const { routes } = window.__reactRouterManifest;
  const segmentsOf = ({ parentId, path }) => [...(parentId ? segmentsOf(routes[parentId]) : []), path];

  return Object.fromEntries(
    Object.values(routes)
      .filter(({ parentId }) => parentId)
      .map((route) => [
        route.id,
        {
          path: `/${segmentsOf(route).filter(Boolean).join('/')}`,
          ...(route.hasLoader && { hasLoader: true }),
          ...(route.hasAction && { hasAction: true }),
        },
      ]),
  );
}

/** The flags and required arguments of one command, such as `pawlight operator add`, and the commands under it. */
export async function readCommand(folder, command) {
  const help = await pawlightIn(folder).run(...command.split(' ').slice(1), '--help');
  // An unknown command prints its parent's help.
  if (!help.startsWith(`Usage: ${command} `)) throw new Error(`There is no command "${command}".`);
  const listedUnder = (heading) =>
    [...help.matchAll(new RegExp(`^[\\w ]*${heading}:\n((?: .*\n)+)`, 'gm'))].flatMap(([, section]) =>
      [...section.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(([, term]) => term),
    );
  return {
    requiredArguments: /^Usage: .*/.exec(help)[0].split('<').length - 1,
    flags: listedUnder('Options').flatMap((term) => term.match(/(?<![\w<-])--?[\w-]+/g)),
    subcommands: listedUnder('Commands')
      .map((term) => term.split(/[ |]/)[0])
      .filter((name) => name !== 'help'),
  };
}

/** Those of `names` that the program refuses by name when each is given a value that makes no sense. */
export async function readCheckedSettings(folder, names) {
  const nonsense = Object.fromEntries(names.map((name) => [name, 'two\nlines']));
  const { stderr = '' } = await pawlightIn(folder, nonsense)
    .run('check')
    .catch((error) => error);
  return names.filter((name) => new RegExp(`^${name} `, 'm').test(stderr));
}

/** A migration's source, byte for byte, except for the path of an import from `app/`, where files may move. */
export function hashMigration(folder, name) {
  const source = readFileSync(join(folder, `migrations/${name}.ts`), 'utf8');
  return sha256(source.replaceAll('\r\n', '\n').replace(/ from '~\/.*';$/gm, ''));
}

/** The name of each migration in the order in which they run, and the statements that it runs on an empty database. */
export async function readMigrations(folder) {
  const dataDir = mkdtempSync(join(tmpdir(), 'pawlight-migrations-'));
  try {
    const log = join(dataDir, 'statements');
    await pawlightIn(folder, { DATA_DIR: dataDir, SQL_LOG: log }).run('operator', 'list');
    const statements = readFileSync(log, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).replace(/\s+/g, ' ').trim());

    // Kysely reads its own table before the first migration, and adds a row to it after each.
    const groups = [[]];
    for (const statement of statements) {
      if (statement.startsWith('insert into "kysely_migration" ')) groups.push([]);
      else if (statement.includes('kysely_migration')) groups.at(-1).length = 0;
      else groups.at(-1).push(statement);
    }
    const names = await query(
      join(dataDir, 'pawlight.db'),
      'select name from kysely_migration order by rowid',
    );
    return names.map(({ name }, index) => ({ name, statements: groups[index] }));
  } finally {
    rmSync(dataDir, { recursive: true });
  }
}
