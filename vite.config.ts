import { fileURLToPath } from 'node:url';
import { reactRouter } from '@react-router/dev/vite';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import { buildTargets, lowerForSafari15 } from './scripts/old-browsers.js';
import { browserCatalogs } from './scripts/translation/browser-catalogs.js';
import { compileMacros } from './scripts/translation/compile-macros.js';
import { markdownMessages } from './scripts/translation/markdown-messages.js';

export default defineConfig({
  plugins: [compileMacros(), markdownMessages(), browserCatalogs(), tailwindcss(), reactRouter()],
  resolve: { alias: { '~': fileURLToPath(new URL('./app', import.meta.url)) } },
  // Found at start, so that the first page in development does not load twice.
  optimizeDeps: { entries: ['app/entry.{client.tsx,islands.ts}', 'app/root.tsx', 'app/routes/**/*.tsx'] },
  css: { postcss: { plugins: [lowerForSafari15] } },
  build: {
    cssTarget: buildTargets,
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    // The server is one bundle, so an import that is lazy in the browser is not lazy there.
    rolldownOptions: { checks: { bundlerTimings: false, ineffectiveDynamicImport: false } },
  },
  environments: {
    client: {
      build: {
        target: buildTargets,
        // Left alone, the bundler makes a request of each small module that routes share: eighty for the wizard.
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [
                { name: 'react', test: /node_modules\/(react|react-dom|react-router)\// },
                { name: 'shell', test: /\/app\/(shell|ui|lib)\//, minShareCount: 2 },
                { name: 'memorials', test: '/app/features/memorials/', minShareCount: 2 },
              ],
            },
          },
        },
      },
    },
    // The outer server and the routes share one bundle, and so one copy of every module.
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- React Router ignores rolldownOptions
    ssr: { build: { rollupOptions: { input: './server/index.ts' } } },
  },
});
