import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const everyTest = '{app,server,migrations,scripts,tests}/**/*.test.{ts,tsx}';

/** CI runs these, and `npm test` does not. */
const thorough = [
  // They try every route, or a great many inputs.
  'tests/access/matrix.test.ts',
  'tests/properties/{archives,requests}.test.ts',
  'tests/keepsakes/import-errors.test.ts',
  // They start many processes.
  'tests/upgrade/*.test.ts',
  'tests/architecture/*.test.ts',
  'tests/admin/{backups/*,becoming}.test.ts',
  'tests/platform/{command-line,logs,start-up,stopping}.test.ts',
  'tests/keepsakes/import-crash.test.ts',
  // They convert many files, or draw many PDFs.
  'app/features/media/photo/corpus.test.ts',
  'tests/media/recordings/{corpus,formats}.test.ts',
  'tests/keepsakes/printing.test.ts',
];

/** Only `npm run test:all` runs these. */
const slow = ['tests/media/corpus.test.ts'];

export default defineConfig({
  resolve: { alias: { '~': fileURLToPath(new URL('./app', import.meta.url)) } },
  oxc: { jsx: { development: false } },
  test: {
    projects: [
      { extends: true, test: { name: 'quick', include: [everyTest], exclude: [...thorough, ...slow] } },
      { extends: true, test: { name: 'thorough', include: thorough } },
      { extends: true, test: { name: 'slow', include: slow } },
    ],
    // As in bin/pawlight.js. React and Better Auth behave differently under Vitest's default of "test".
    env: { NODE_ENV: 'production' },
    // A worker loads the build once and runs many files. Each test still has its own site and database.
    isolate: false,
    setupFiles: ['tests/support/vitest-setup.ts'],
    // One more than the cores, because tests also wait for the disk and for timers.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // Some tests start many processes, one after another.
    testTimeout: 400_000,
    hookTimeout: 120_000,
    reporters: ['minimal', './tests/support/skipped-tests-reporter.ts'],
    silent: 'passed-only',
    server: { deps: { external: [/\/build\/server\//] } },
  },
});
