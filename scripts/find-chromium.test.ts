import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findChromium } from './find-chromium.js';

const folder = mkdtempSync(join(tmpdir(), 'pawlight-chromium-'));
for (const name of ['chromium', 'chosen']) writeFileSync(join(folder, name), '', { mode: 0o755 });
afterAll(() => rmSync(folder, { recursive: true }));

test('CHROMIUM_PATH comes first, and then PATH', () => {
  expect(findChromium({ PATH: folder, CHROMIUM_PATH: join(folder, 'chosen') })).toBe(join(folder, 'chosen'));
  expect(findChromium({ PATH: folder })).toBe(join(folder, 'chromium'));
});

test('a wrong CHROMIUM_PATH is an error, not a reason to use another browser', () => {
  expect(() => findChromium({ PATH: folder, CHROMIUM_PATH: folder })).toThrow('CHROMIUM_PATH');
});
