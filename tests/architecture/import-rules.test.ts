import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import rules from '../../.dependency-cruiser.cjs';

const root = join(import.meta.dirname, '../..');
const sourceFolders = ['app', 'server', 'migrations'];

const ownedLibraries = rules.forbidden.flatMap(({ name }) => /^(.+)-has-one-owner$/.exec(name)?.[1] ?? []);

const featureOrder = rules.forbidden.flatMap(
  ({ name }) => /^(.+)-imports-earlier-features$/.exec(name)?.[1] ?? [],
);

const forbidden = [
  ['pages-import-down', 'app/routes', '../../server/start'],
  ['features-import-down', 'app/features/media', '~/root'],
  ['features-import-down', 'app/features/media', '~/shell/target'],
  ['platform-imports-down', 'app/platform', '~/features/memorials/themes'],
  ['platform-imports-down', 'app/platform', '~/ui/target'],
  ['ui-imports-down', 'app/ui', '~/platform/database/target'],
  ['ui-imports-down', 'app/ui', '../features/memorials/themes'],
  ['lib-imports-only-lib', 'app/lib', '~/ui/target'],
  ['migrations-import-down', 'migrations', '~/features/memorials/themes'],
  ...featureOrder.map((feature, position) => [
    `${feature}-imports-earlier-features`,
    `app/features/${feature}`,
    `~/features/${featureOrder[position + 1] ?? 'planted'}/target`,
  ]),
  ['features-are-listed-in-order', 'app/features/planted', '~/features/accounts/target'],
  ['changes-go-through-changeMemorial', 'app/features/editor', '~/features/memorials/lock-memorial.server'],
  ['pages-never-touch-the-database', 'app/routes', 'kysely'],
  ['pages-never-touch-the-database', 'app/shell', '~/platform/database/target'],
  ['better-auth-has-one-owner', 'app/routes', 'better-auth/plugins'],
  ...ownedLibraries.map((library) => [`${library}-has-one-owner`, 'app/lib', library]),
  ['imports-resolve', 'app/lib', '~/lib/nothing-here'],
].map(([rule, folder, target], index) => ({ rule, folder, target, file: `${folder}/planted-${index}` }));

const planted = {
  'app/shell/target.ts': 'export {};',
  'app/ui/target.ts': 'export {};',
  'app/platform/database/target.ts': 'export {};',
  'app/features/planted/target.ts': 'export {};',
  'app/lib/target.task.ts': 'export {};',
  'app/lib/planted-task.ts': "import './target.task';",
  'app/lib/allowed.ts': "import type { Thing } from './target.task'; export type Planted = Thing;",
  'app/lib/ring-a.ts': "import './ring-b';",
  'app/lib/ring-b.ts': "import './ring-a';",
  ...Object.fromEntries(featureOrder.map((feature) => [`app/features/${feature}/target.ts`, 'export {};'])),
  'app/routes/allowed.ts':
    "import '~/features/planted/target'; import '~/shell/target'; import '~/ui/target';",
  'app/features/media/allowed.ts':
    "import 'sharp'; import '~/platform/database/target'; import '~/features/accounts/target';",
  'app/lib/allowed.test.ts': "import 'sharp'; import '~/root';",
  ...Object.fromEntries(
    forbidden.flatMap(({ file, target }) => [
      [`${file}.ts`, `import '${target}';`],
      [`${file}-type.ts`, `import type { Thing } from '${target}'; export type Planted = Thing;`],
    ]),
  ),
};

const copy = mkdtempSync(join(tmpdir(), 'pawlight-imports-'));
let result;

beforeAll(() => {
  for (const path of [...sourceFolders, '.dependency-cruiser.cjs', 'package.json', 'tsconfig.json']) {
    cpSync(join(root, path), join(copy, path), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  for (const [path, content] of Object.entries(planted)) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), content);
  }
  result = spawnSync(process.execPath, [join(root, 'scripts/check-imports.js')], {
    cwd: copy,
    encoding: 'utf8',
  });
});

afterAll(() => rmSync(copy, { recursive: true, force: true }));

test('a bad import fails the check', () => {
  expect(result.status).toBe(1);
});

test.each(forbidden)('$folder may not import $target, even for a type', ({ rule, file }) => {
  expect(result.stderr).toContain(`${rule}: ${file}.ts → `);
  expect(result.stderr).toContain(`${rule}: ${file}-type.ts → `);
});

test('files may not import each other in a ring', () => {
  expect(result.stderr).toMatch(/no-cycles: app\/lib\/ring-/);
});

test('a task for a child process may be imported only for its types', () => {
  expect(result.stderr).toContain('tasks-run-in-a-child-process: app/lib/planted-task.ts → ');
  expect(result.stderr).not.toContain('app/lib/allowed.ts');
});

test('the ordered list names every feature folder, and no other', () => {
  expect(featureOrder.toSorted()).toEqual(readdirSync(join(root, 'app/features')).toSorted());
});

test('imports that run down are allowed, and tests are exempt', () => {
  expect(result.stderr).not.toContain('/allowed.');
});

test('every rule is broken by something planted here', () => {
  for (const { name } of rules.forbidden)
    expect(result.stderr).toMatch(new RegExp(`^${name}: .*(planted|ring)-`, 'm'));
});

test('every source file of the project is scanned', () => {
  const sources = sourceFolders
    .flatMap((folder) => readdirSync(join(copy, folder), { recursive: true }))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path));
  expect(sources.length).toBeGreaterThan(Object.keys(planted).length);
  expect(result.stdout).toContain(`Checked the imports of ${sources.length} TypeScript files.`);
});
