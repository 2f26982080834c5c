import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { compileMacros } from './scripts/translation/compile-macros.js';
import { markdownMessages } from './scripts/translation/markdown-messages.js';

const everyTest = '{app,server,migrations,scripts,tests}/**/*.test.{ts,tsx}';

/** CI runs these, and `npm test` does not. */
const thorough = [
  // They try every route, or a great many inputs.
  'tests/access/{matrix,handover-matrix}.test.ts',
  'tests/journal/letter-secrecy.test.ts',
  'tests/properties/{archives,requests}.test.ts',
  'tests/keepsakes/import-errors.test.ts',
  // They start many processes.
  'tests/upgrade/*.test.ts',
  'tests/architecture/*.test.ts',
  'tests/admin/{backups/*,becoming}.test.ts',
  'tests/platform/{command-line,deadly-job,logs,start-up,stopping}.test.ts',
  'tests/keepsakes/import-{crash,small-server}.test.ts',
  'tests/old-browsers/engines.test.ts',
  // They convert many files, or draw many PDFs.
  'tests/media/recordings/{as-it-was-meant,formats,old-formats,reread}.test.ts',
  'tests/media/odd-files/*.test.ts',
  'tests/keepsakes/import-recordings.test.ts',
  'tests/keepsakes/film-video-render.test.ts',
  'tests/keepsakes/book.test.ts',
  'tests/keepsakes/{printing,printing-letters,print-preview,living-prints,handover-card}.test.ts',
  'tests/journal/good-days-print.test.ts',
];

/** Only `npm run test:all` runs these. */
const slow = [
  'tests/keepsakes/{film-video-restart,large-copies}.test.ts',
  'tests/media/heavy-work-bad-luck.test.ts',
  '{app,tests}/**/corpus.test.ts',
  'tests/admin/backups/{restore,scheduled}.test.ts',
];

/** Starts the access matrix first. It takes minutes, and would otherwise end the run alone on one core. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      moduleId.endsWith('access/matrix.test.ts') ? 0 : 1;
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  plugins: [compileMacros(), markdownMessages()],
  resolve: { alias: { '~': fileURLToPath(new URL('./app', import.meta.url)) } },
  oxc: { jsx: { development: false } },
  test: {
    projects: [
      { extends: true, test: { name: 'quick', include: [everyTest], exclude: [...thorough, ...slow] } },
      { extends: true, test: { name: 'thorough', include: thorough, exclude: slow } },
      { extends: true, test: { name: 'slow', include: slow } },
    ],
    // As in bin/pawlight.js. React and Better Auth behave differently under Vitest's default of "test".
    env: { NODE_ENV: 'production' },
    // A worker loads the build once and runs many files. Each test still has its own site and database.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    globalSetup: ['tests/support/make-template.ts'],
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
