import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir, totalmem } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readMachineLimits } from './machine-limits.server';

const whole = { memory: totalmem(), cores: availableParallelism() };
const small = { memory: 2 ** 29, cores: 1 };

test.each([
  ['no cgroups', '', {}, whole],
  ['version 2 with no limit', '0::/a', { 'a/memory.max': 'max', 'a/cpu.max': 'max 100000' }, whole],
  ['a version 2 container', '0::/', { 'memory.max': 2 ** 29, 'cpu.max': '50000 100000' }, small],
  [
    'a limit on a parent',
    '0::/a/b',
    { 'a/b/memory.max': 'max', 'a/memory.high': 2 ** 29, 'a/cpu.max': '100000 100000' },
    small,
  ],
  [
    'version 1 with no limit',
    '4:memory:/a\n2:cpu,cpuacct:/',
    {
      'memory/a/memory.limit_in_bytes': '9223372036854771712',
      'cpu/cpu.cfs_quota_us': -1,
      'cpu/cpu.cfs_period_us': 100000,
    },
    whole,
  ],
  [
    'a version 1 container, which cannot see the path that it is told',
    '4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n0::/',
    {
      'memory/memory.limit_in_bytes': 2 ** 29,
      'cpu/cpu.cfs_quota_us': 100000,
      'cpu/cpu.cfs_period_us': 100000,
    },
    small,
  ],
])('the limits of %s', (_name, memberships, files, expected) => {
  const root = mkdtempSync(join(tmpdir(), 'pawlight-cgroup-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `${content}\n`);
  };
  write('proc/self/cgroup', memberships);
  for (const [path, content] of Object.entries(files)) write(`sys/fs/cgroup/${path}`, content);
  expect(readMachineLimits(root)).toEqual(expected);
});
