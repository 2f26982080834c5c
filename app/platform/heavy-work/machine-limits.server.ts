import { readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';

export interface MachineLimits {
  /** In bytes. */
  memory: number;
  cores: number;
}

/**
 * What this process may use: the machine's memory and cores, or less if a cgroup says so. Node 20 cannot tell us.
 * Its `constrainedMemory` misses a limit on a parent cgroup, and its `availableParallelism` ignores CPU quotas.
 */
export function readMachineLimits(root = '/'): MachineLimits {
  const read = (folder: string, file: string): string => readOrEmpty(join(root, folder, file));
  const memberships = read('proc/self', 'cgroup');
  const version2 = cgroupFolders(memberships, '');

  const memory = [
    ...version2.flatMap((folder) => [read(folder, 'memory.max'), read(folder, 'memory.high')]),
    ...cgroupFolders(memberships, 'memory').map((folder) => read(folder, 'memory.limit_in_bytes')),
  ].map(Number);
  const cores = [
    ...version2.map((folder) => read(folder, 'cpu.max').split(' ')),
    ...cgroupFolders(memberships, 'cpu').map((folder) => [
      read(folder, 'cpu.cfs_quota_us'),
      read(folder, 'cpu.cfs_period_us'),
    ]),
  ].map(([quota, period]) => Math.ceil(Number(quota) / Number(period)));

  return { memory: lowest([totalmem(), ...memory]), cores: lowest([availableParallelism(), ...cores]) };
}

/**
 * The folders of our cgroup and of each one above it. Version 2 has no controller name. A container may see only
 * the topmost folder, which is then its own.
 */
function cgroupFolders(memberships: string, controller: string): string[] {
  return memberships.split('\n').flatMap((line) => {
    const [, controllers, path = ''] = /^\d+:([^:]*):(.*)$/.exec(line) ?? [];
    if (!controllers?.split(',').includes(controller)) return [];
    const names = path.split('/');
    return names.map((_, last) => join('sys/fs/cgroup', controller, ...names.slice(0, last + 1)));
  });
}

/** "No limit" is written as `max`, as -1, as a huge number or by a missing file. */
function lowest(limits: number[]): number {
  return Math.min(...limits.filter((limit) => limit > 0));
}

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, 'utf8').trim();
  } catch {
    return '';
  }
}
