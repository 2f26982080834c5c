import { builtLanguages, readCompiledCatalog } from './catalogs.js';

/**
 * Gives the router's app a catalog in each language but English, with only the messages that its scripts use.
 * @returns {import('vite').Plugin}
 */
export function browserCatalogs() {
  return {
    name: 'browser-catalogs',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle(_options, bundle) {
      const code = Object.values(bundle).map((file) => (file.type === 'chunk' ? file.code : ''));
      const used = new Set([...code.join().matchAll(/\bid:\s*["'`]([\w+/-]{6})["'`]/g)].map(([, id]) => id));

      for (const language of builtLanguages.filter((each) => each !== 'en')) {
        const messages = Object.entries(readCompiledCatalog(language)).filter(([id]) => used.has(id));
        // The comment keeps the bundler from merging two catalogs that are alike.
        const source = `/* ${language} */ export default ${JSON.stringify(Object.fromEntries(messages))}`;
        this.emitFile({ type: 'asset', name: `messages.${language}.js`, source });
      }
    },
  };
}
