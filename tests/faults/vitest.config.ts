import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

export default defineConfig({
  plugins: usual.plugins,
  resolve: usual.resolve,
  test: {
    include: ['tests/faults/*.fault.ts'],
    // Each scenario chooses its own database and store.
    env: { TEST_DATABASE_URL: '', TEST_S3_ENDPOINT: '' },
    // Much of a scenario is spent waiting for a dead process's leases to run out.
    maxWorkers: 3,
    testTimeout:
      (process.env.FAULTS === 'short' ? 10 : 90) * 60_000 + (Number(process.env.KILLS) || 0) * 20_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 180_000, interval: 100 } },
    reporters: ['verbose'],
  },
});
