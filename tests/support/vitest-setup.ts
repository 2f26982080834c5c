import { afterAll, vi } from 'vitest';

// Sites in this process log to standard output. Vitest shows what goes to the console only if the test fails.
process.stdout.write = (text) => {
  console.log(String(text).trimEnd());
  return true;
};

// Loaded first, because on Node 20 it finds pino's export undefined once a test has started SeaweedFS.
await import('../../build/server/index.js');

// The next file runs in this process too.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});
