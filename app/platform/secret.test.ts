import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from './config.server';
import { loadSecret } from './secret.server';

test('starts that race to make the secret all get the same one', async () => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'pawlight-test-'));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));

  const secrets = await Promise.all(Array.from({ length: 20 }, () => loadSecret(readConfig({ DATA_DIR }))));
  expect([...new Set(secrets)]).toEqual([expect.stringMatching(/^[0-9a-f]{64}$/)]);
  expect(readdirSync(DATA_DIR)).toEqual(['secret']);
});
