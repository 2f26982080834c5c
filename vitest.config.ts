import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '~': fileURLToPath(new URL('./app', import.meta.url)) } },
  test: {
    include: ['{app,server,migrations,scripts,tests}/**/*.test.{ts,tsx}'],
    // One fewer by default, which leaves half of a two-core machine idle.
    maxWorkers: Math.min(availableParallelism(), 8),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    server: { deps: { external: [/\/build\/server\//] } },
  },
});
