import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { hashInputs, inputs, isBuildCurrent, writeStamp } from './build-stamp.js';
import { precompress } from './precompress.js';

let root;

function write(path, content = 'changed') {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'pawlight-build-'));
  for (const path of ['app/lib/a.ts', 'build/client/tiny.js', 'build/server/index.js'])
    write(path, 'initial');
  writeStamp(root, hashInputs(root));
});

afterEach(() => rmSync(root, { recursive: true }));

test.each([
  ['a source file changes', () => write('app/lib/a.ts')],
  ['a source file is renamed', () => renameSync(join(root, 'app/lib/a.ts'), join(root, 'app/lib/b.ts'))],
  ['a public file is added', () => write('public/icon.svg')],
  ['the lock file changes', () => write('package-lock.json')],
  ['it never finished', () => rmSync(join(root, 'build/stamp'))],
  ['its server is missing', () => rmSync(join(root, 'build/server/index.js'))],
])('the build is stale when %s', (_, change) => {
  change();
  expect(isBuildCurrent(root)).toBe(false);
});

test('the build stays current when only tests, docs and modification times change', () => {
  write('app/lib/a.test.ts');
  write('README.md');
  utimesSync(join(root, 'app/lib/a.ts'), 0, 0);
  expect(isBuildCurrent(root)).toBe(true);
});

test('text gets compressed copies, but fonts and files that would grow do not', async () => {
  const client = join(root, 'build/client');
  const content = 'a candle '.repeat(200);
  write('build/client/assets/page.js', content);
  write('build/client/assets/font.woff2', content);
  await precompress(client);

  expect(readdirSync(client).sort()).toEqual(['assets', 'tiny.js']);
  expect(readdirSync(join(client, 'assets')).sort()).toEqual([
    'font.woff2',
    'page.js',
    'page.js.br',
    'page.js.gz',
  ]);
  expect(String(brotliDecompressSync(readFileSync(join(client, 'assets/page.js.br'))))).toBe(content);
  expect(String(gunzipSync(readFileSync(join(client, 'assets/page.js.gz'))))).toBe(content);
});

test('the Docker build is given every input', () => {
  const lines = readFileSync(new URL('../.dockerignore', import.meta.url), 'utf8').split('\n');
  expect(inputs.filter((input) => !lines.includes(`!${input}`))).toEqual([]);
});
