import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { compileMacros } from '../../scripts/translation/compile-macros.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Loads one of the project's TypeScript modules, for setting up. What is timed is always the production build.
 * @template T
 * @param {string} path From the project's root.
 * @returns {Promise<T>}
 */
export async function importSource(path) {
  const { module } = await runnerImport(root + path, {
    root,
    plugins: [compileMacros()],
    resolve: { alias: { '~': `${root}app` } },
  });
  return /** @type {T} */ (module);
}
