#!/usr/bin/env node
// Runs a command with TEST_S3_ENDPOINT and its keys set to a throwaway SeaweedFS, and removes that afterwards.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startSeaweed } from './seaweed.js';

const [command, ...parameters] = process.argv.slice(2);
if (!command) {
  console.error('Usage: scripts/with-s3.js COMMAND [ARGUMENT...]');
  process.exit(2);
}

const seaweed = await startSeaweed();
try {
  const forTests = Object.entries(seaweed.settings).map(([name, value]) => [`TEST_${name}`, value]);
  const child = spawn(command, parameters, {
    stdio: 'inherit',
    env: { ...process.env, .../** @type {NodeJS.ProcessEnv} */ (Object.fromEntries(forTests)) },
  });
  process.on('SIGINT', () => child.kill('SIGINT')).on('SIGTERM', () => child.kill('SIGTERM'));
  await once(child, 'exit');
  process.exitCode = child.exitCode ?? 1;
} finally {
  await seaweed.discard();
}
