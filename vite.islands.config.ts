import { defineConfig } from 'vite';
import { buildTargets } from './scripts/old-browsers.js';
import { builtLanguages } from './scripts/translation/catalogs.js';
import { inlineMessages } from './scripts/translation/inline-messages.js';
import app from './vite.config.js';

const messages = inlineMessages();

// The islands are bundled apart from the router's app. In one build, their code would be split along the lines of
// fifty routes that they never load.
export default defineConfig({
  plugins: [messages.plugin],
  resolve: app.resolve,
  css: app.css,
  publicDir: false,
  build: {
    target: buildTargets,
    cssTarget: buildTargets,
    outDir: 'build/client',
    emptyOutDir: false,
    // The loader would otherwise list every island's every file. These three are what would delay an island.
    modulePreload: {
      resolveDependencies: (_file, files, { hostId }) =>
        hostId.includes('/islands.')
          ? files.filter((file) => /\/(react|memorial|rolldown-runtime)-/.test(file))
          : files,
    },
    rolldownOptions: {
      input: 'app/entry.islands.ts',
      checks: { ...app.build?.rolldownOptions?.checks, moduleLevelDirective: false },
      output: builtLanguages.map((language) => ({
        entryFileNames: `assets/islands.${language}-[hash].js`,
        plugins: [messages.inlineFor(language)],
        // What starts together travels together. Left alone, the bundler makes a request of each small shared module.
        codeSplitting: {
          groups: [
            { name: 'loader', tags: ['$initial'] },
            { name: 'react', test: /hydrate-island/ },
            {
              // The lights and the love are left out, since a page shows only one of them.
              name: 'memorial',
              test: /\/((offerings|tribute-wall|share-menu|todays-remembrance)\.island|offerings-section|quoted-line|language\/trans)/,
            },
            // These start only when they come near the screen.
            { name: 'pictures', test: /\/(picture-grid|slideshow-button)\.island/ },
          ],
        },
      })),
    },
  },
});
