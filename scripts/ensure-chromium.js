import { spawnSync } from 'node:child_process';
import { findChromium } from './find-chromium.js';
import { fail, runTool } from './project.js';

if (!findChromium(process.env) && process.getuid?.() === 0) {
  console.log('No Chromium was found. Installing Debian’s package.');
  const packages = ['chromium-headless-shell', 'fonts-liberation'];
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...packages]]) {
    // Only its errors are shown.
    spawnSync('apt-get', args, {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
}

if (!findChromium(process.env)) {
  console.log('No Chromium was found. Downloading Playwright’s.');
  runTool('@playwright/test/cli.js', ['install', '--no-shell', 'chromium']);
}

if (!findChromium(process.env)) {
  fail(
    'The browser tests need Chromium, and none could be installed. Install Chromium or Chrome, or set CHROMIUM_PATH.',
  );
}
