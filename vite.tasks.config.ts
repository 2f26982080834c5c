import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { compileMacros } from './scripts/translation/compile-macros.js';

/** The child process for heavy work. Each task is a chunk of its own, so a process loads only those that it runs. */
export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  plugins: [compileMacros()],
  publicDir: false,
  resolve: { alias: { '~': fileURLToPath(new URL('./app', import.meta.url)) } },
  oxc: { jsx: { development: false } },
  build: { ssr: 'server/task-process.ts', outDir: 'build/server/tasks' },
});
