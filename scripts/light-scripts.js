/** @typedef {{ getModuleInfo(id: string): { importers: string[] } | null }} Graph */

/** A chunk takes what its modules import too, so each must come before those that build on it. */
const chunks = ['react', 'shell', 'memorial'];

/**
 * Shapes the browser's scripts for a weak signal. Left alone, the bundler makes a file for each set of routes that
 * share something: sixty for a memorial's page, each with its own headers, round trip and compression.
 * @returns {import('vite').Plugin}
 */
export function lightScripts() {
  return {
    name: 'light-scripts',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',

    // A route's file may then be its chunk, and not a second file that points to it.
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),

    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        groups: chunks.map((chunk, order) => ({
          debugName: chunk,
          name: (id, graph) => (chunkFor(id, graph) === chunk ? chunk : null),
          priority: chunks.length - order,
        })),
      },
    }),

    // React Router ships a production build, but its package only ever points to the other.
    async resolveId(id, importer) {
      const found = /^react-router(\/dom)?$/.test(id) ? await this.resolve(id, importer) : null;
      return found && { ...found, id: found.id.replace('/dist/development/', '/dist/production/') };
    },
  };
}

/**
 * @param {string} id
 * @param {Graph} graph
 * @returns {string | null} Null leaves it to the bundler.
 */
function chunkFor(id, graph) {
  // It starts the page, so nothing else may import it.
  if (id.endsWith('/app/entry.client.tsx')) return null;
  const dependents = [...dependentsOf(id, graph)];
  const neededBy = (/** @type {RegExp} */ entry) => dependents.some((dependent) => entry.test(dependent));

  // Libraries are apart from our code, so that browsers keep them across releases.
  if (neededBy(/\/app\/(entry\.client|root)\.tsx/)) return id.includes('/node_modules/') ? 'react' : 'shell';
  if (!neededBy(/\/app\/routes\/memorial\/page\.tsx/)) return null;
  // What simpler pages use too must not bring the whole memorial with it.
  const common = /\/app\/(ui|lib)\//.test(id) || neededBy(/\/app\/routes\/site\/(home|guide)\.tsx/);
  return common ? 'shell' : 'memorial';
}

/**
 * Through static imports only.
 * @param {string} id
 * @param {Graph} graph
 * @returns {Set<string>}
 */
function dependentsOf(id, graph) {
  const found = new Set([id]);
  for (const each of found)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  return found;
}
