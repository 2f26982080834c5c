import { findChromium } from './find-chromium.js';

const quiet = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/**
 * @param {NodeJS.ProcessEnv} environment
 * @param {string[]} flags
 * @returns {import('@playwright/test').LaunchOptions}
 */
export function launchOptions(environment, flags = []) {
  const executablePath = findChromium(environment);
  return { ...(executablePath && { executablePath }), args: [...quiet, ...flags] };
}
