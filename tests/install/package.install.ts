import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import sqlite from 'better-sqlite3/package.json';
import { version } from '../../package.json';
import { smokeJourney } from './smoke-journey';

const checkout = fileURLToPath(new URL('../..', import.meta.url));
const temporary = mkdtempSync(join(tmpdir(), 'pawlight-install-'));
afterAll(() => rmSync(temporary, { recursive: true, force: true }));

function folder(name) {
  mkdirSync(join(temporary, name), { recursive: true });
  return join(temporary, name);
}

const env = {
  // What `npm run` and Vitest set would not be in an operator's shell.
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_)|npm_config_(local_prefix|allow_scripts)$|NODE_ENV$|NODE_PATH$|VITEST|GIT_)/.test(
          name,
        ),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((path) => !path.endsWith('node_modules/.bin'))
    .join(':'),
  npm_config_prefer_offline: 'true',
  npm_config_better_sqlite3_local_prebuilds: folder('prebuilds'),
};

const run = (cwd, ...command) => promisify(execFile)('nice', command, { cwd, env, maxBuffer: Infinity });

// The install script of better-sqlite3 still has to run, but finds the checkout's binary rather than compiling three more.
beforeAll(async () => {
  const name = `better-sqlite3-v${sqlite.version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  const built = join(await folderWithSqlite(), 'node_modules/better-sqlite3');
  await run(built, 'tar', 'czf', join(folder('prebuilds'), name), 'build/Release/better_sqlite3.node');
});

/** The checkout's binary loads only in the line of Node that installed it. Any other line needs one of its own. */
async function folderWithSqlite() {
  const opening = run(checkout, 'node', '--eval', "require('better-sqlite3')(':memory:')");
  if (await opening.catch(() => null)) return checkout;
  const home = folder('sqlite');
  writeFileSync(join(home, 'package.json'), '{ "allowScripts": { "better-sqlite3": true } }');
  await run(home, 'npm', 'install', `better-sqlite3@${sqlite.version}`);
  return home;
}

test(`the file from npm pack, installed globally, runs the whole product on Node ${process.version}`, async () => {
  await run(checkout, 'npm', 'pack', '--pack-destination', temporary);
  const prefix = folder('global');
  const file = `./pawlight-${version}.tgz`;
  await run(
    temporary,
    'npm',
    'install',
    '--global',
    `--prefix=${prefix}`,
    '--allow-scripts=better-sqlite3',
    file,
  );

  expect(existsSync(join(prefix, 'lib/node_modules/pawlight/node_modules/@react-router/dev'))).toBe(false);
  await smokeJourney(join(prefix, 'bin/pawlight'), folder('elsewhere/packed'));
});

test(`a git URL, installed into a folder, runs the whole product on Node ${process.version}`, async () => {
  const url = await repositoryOfCheckout();
  const home = folder('from git');
  writeFileSync(join(home, 'package.json'), '{ "allowScripts": { "better-sqlite3": true } }');
  await run(home, 'npm', 'install', url);

  expect(existsSync(join(home, 'node_modules/@react-router/dev'))).toBe(false);
  await smokeJourney(join(home, 'node_modules/.bin/pawlight'), folder('elsewhere/git'));
});

/** The files as they are now, committed or not. */
async function repositoryOfCheckout() {
  const repository = folder('pawlight.git');
  await run(repository, 'git', 'init', '--bare');
  const git = ['git', `--git-dir=${repository}`, `--work-tree=${checkout}`];
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await run(checkout, ...git, 'add', '--all');
  await run(checkout, ...git, ...author, 'commit', '--quiet', '--message', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}
