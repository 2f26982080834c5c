import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/launch-options.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // Each test starts its own server, so there is no webServer and no order to keep.
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    screenshot: 'only-on-failure',
    launchOptions: launchOptions(process.env),
  },
});
