import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

const script = fileURLToPath(new URL('../../../scripts/postgres-cluster.sh', import.meta.url));
const control = async (...words) => (await promisify(execFile)(script, words)).stdout.trim();

/** A cluster for this test alone, which syncs as a real one does. */
export async function ownPostgres() {
  const folder = await control('create');
  onTestFinished(() => control('remove', folder));
  const start = () => control('start', folder, '-c fsync=on');
  await start();
  return {
    url: await control('url', folder),
    start,
    stop: (mode) => control('stop', folder, mode),
    /** Its connections stay open and say nothing, as when a network drops packets. */
    async whileFrozen(work) {
      const main = parseInt(readFileSync(join(folder, 'data/postmaster.pid'), 'utf8'));
      process.kill(main, 'SIGSTOP');
      const children = readFileSync(`/proc/${main}/task/${main}/children`, 'utf8').match(/\d+/g).map(Number);
      try {
        for (const child of children) process.kill(child, 'SIGSTOP');
        await work();
      } finally {
        for (const pid of [...children, main]) process.kill(pid, 'SIGCONT');
      }
    },
  };
}
