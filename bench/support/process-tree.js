import { readdirSync, readFileSync } from 'node:fs';

/**
 * The processes that this one has started, and those that they have. Linux only.
 * @param {number} pid
 * @returns {{ pid: number, command: string }[]}
 */
export function descendantsOf(pid) {
  const children = orElse([], () => readdirSync(`/proc/${pid}/task`))
    .flatMap((thread) => procFile(pid, `task/${thread}/children`).split(' '))
    .filter(Boolean)
    .map(Number);
  return children.flatMap((child) => [
    { pid: child, command: procFile(child, 'cmdline').replaceAll('\0', ' ') },
    ...descendantsOf(child),
  ]);
}

/**
 * The resident memory of a process and its descendants, in MB. What they share is counted for each.
 * @param {number} pid
 * @returns {number}
 */
export function treeMemory(pid) {
  const isCopy = (/** @type {number} */ child) => procFile(child, 'cmdline') === procFile(pid, 'cmdline');
  // Between its fork and its exec, a child only appears to hold all that its parent does.
  const children = descendantsOf(pid)
    .map((child) => child.pid)
    .filter((child) => !isCopy(child));
  const kilobytes = [pid, ...children].map((each) =>
    Number(/VmRSS:\s+(\d+)/.exec(procFile(each, 'status'))?.[1] ?? 0),
  );
  return Math.round(kilobytes.reduce((sum, each) => sum + each) / 1024);
}

/**
 * The most that `treeMemory` reads while `work` runs, read every 10 ms.
 * @param {number} pid
 * @param {() => Promise<unknown>} work
 * @returns {Promise<number>}
 */
export async function peakTreeMemory(pid, work) {
  // Throws on a kernel that does not list children, which would otherwise go uncounted.
  readFileSync(`/proc/${pid}/task/${pid}/children`);
  let peak = treeMemory(pid);
  const timer = setInterval(() => (peak = Math.max(peak, treeMemory(pid))), 10);
  await work().finally(() => clearInterval(timer));
  return peak;
}

/**
 * Empty if the process has ended.
 * @param {number} pid
 * @param {string} name
 * @returns {string}
 */
export function procFile(pid, name) {
  return orElse('', () => readFileSync(`/proc/${pid}/${name}`, 'utf8'));
}

/**
 * @template T
 * @param {T} fallback
 * @param {() => T} read
 * @returns {T}
 */
function orElse(fallback, read) {
  try {
    return read();
  } catch {
    return fallback;
  }
}
