import { findChromium } from './find-chromium.js';
import { fail, run, runTool } from './project.js';

if (!findChromium(process.env) && process.getuid?.() === 0) {
  console.log('No Chromium was found. Installing Debian’s package.');
  run('apt-get', ['update']);
  run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation'], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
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
