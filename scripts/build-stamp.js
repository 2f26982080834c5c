import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const inputs = [
  'app',
  'server',
  'locales',
  'migrations',
  'public',
  'scripts',
  'lingui.config.js',
  'package.json',
  'package-lock.json',
  'react-router.config.ts',
  'tsconfig.json',
  'vite.config.ts',
  'vite.islands.config.ts',
  'vite.tasks.config.ts',
];
const stamp = 'build/stamp';

/**
 * @param {string} root
 * @returns {boolean}
 */
export function isBuildCurrent(root) {
  const isWhole = [stamp, 'build/client', 'build/server/index.js'].every((path) =>
    existsSync(join(root, path)),
  );
  return isWhole && readFileSync(join(root, stamp), 'utf8') === hashInputs(root);
}

/**
 * @param {string} root
 * @param {string} hash
 * @returns {void}
 */
export function writeStamp(root, hash) {
  writeFileSync(join(root, stamp), hash);
}

/**
 * Hashes content, because cloning and copying change modification times.
 * @param {string} root
 * @returns {string}
 */
export function hashInputs(root) {
  const hash = createHash('sha256');
  for (const path of inputs.flatMap((input) => filesAt(root, input))) {
    const content = readFileSync(join(root, path));
    hash.update(`${path}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

/**
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(root, path) {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found || /\.(test|spec)\.\w+$/.test(path)) return [];
  if (!found.isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesAt(root, `${path}/${name}`));
}
