import { defineConfig } from 'vite';
import app from './vite.config.js';

// The islands are bundled apart from the router's app. In one build, their code would be split along the lines of
// fifty routes that they never load.
export default defineConfig({
  resolve: app.resolve,
  css: app.css,
  publicDir: false,
  build: {
    ...app.environments?.client?.build,
    cssTarget: app.build?.cssTarget,
    outDir: 'build/client',
    emptyOutDir: false,
    manifest: 'islands.json',
    rolldownOptions: {
      input: 'app/entry.islands.ts',
      checks: { ...app.build?.rolldownOptions?.checks, moduleLevelDirective: false },
      // One file for what islands share, in place of a request for each small module.
      output: {
        codeSplitting: {
          groups: [
            { name: 'loader', tags: ['$initial'] },
            { name: 'shared', minShareCount: 2 },
          ],
        },
      },
    },
  },
});
