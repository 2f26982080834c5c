import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/launch-options.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // Each test has its own site, so there is no webServer and no order to keep.
  fullyParallel: true,
  globalSetup: './tests/support/make-template.ts',
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  reportSlowTests: null,
  // Playwright would otherwise compile the build for a test that imports it.
  build: { external: ['**/build/server/**'] },
  use: {
    screenshot: 'only-on-failure',
    launchOptions: launchOptions(process.env),
  },
});
