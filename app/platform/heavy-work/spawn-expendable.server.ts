import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { constants, setPriority } from 'node:os';

const shell = '/bin/sh';
/** Waits for a line before it becomes the command, so that the command never runs unguarded. */
const gate = 'read -r go && exec "$@"';
/** Its input ends when the server does, however that happens. */
const guard = 'trap "" INT TERM HUP; read -r never; kill -KILL "$1"';

interface Options {
  env?: Record<string, string | undefined>;
  ipc?: boolean;
  lowPriority?: boolean;
}

export interface Expendable {
  child: ChildProcess;
  /** The last that it wrote to standard error. */
  stderr: () => string;
}

/** Starts a process that dies with the server, and that the kernel kills first when memory runs out. */
export function spawnExpendable(command: string, args: string[], options: Options): Expendable {
  // Windows has no such shell, and there Node's children end with it anyway.
  const hasShell = existsSync(shell);
  const { PATH, LD_LIBRARY_PATH, TMPDIR } = process.env;
  const child = spawn(hasShell ? shell : command, hasShell ? ['-c', gate, 'sh', command, ...args] : args, {
    stdio: [hasShell ? 'pipe' : 'ignore', 'ignore', 'pipe', ...(options.ipc ? ['ipc' as const] : [])],
    serialization: 'advanced',
    // It reads untrusted files, so it does not inherit the environment, which holds secrets.
    env: { PATH, LD_LIBRARY_PATH, TMPDIR, MALLOC_ARENA_MAX: '2', ...options.env },
  });
  let stderr = '';
  child.stderr?.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-4000)));

  const { pid } = child;
  if (pid) {
    ifPossible(() => writeFileSync(`/proc/${pid}/oom_score_adj`, '1000'));
    if (options.lowPriority) ifPossible(() => setPriority(pid, constants.priority.PRIORITY_LOW));
    if (hasShell) guardAndRelease(child);
  }
  return { child, stderr: () => stderr };
}

/** The guard is a process of its own, because ffmpeg or a busy decoder would not notice that the server has gone. */
function guardAndRelease(child: ChildProcess): void {
  const guarding = spawn(shell, ['-c', guard, 'guard', String(child.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {},
  });
  // A child that has died closes this pipe, and is reported by its own `close` event.
  child.stdin?.on('error', () => undefined);
  guarding.on('error', (error) => {
    child.emit('error', error);
    child.kill('SIGKILL');
  });
  if (!guarding.pid) return;
  guarding.unref();
  if (guarding.stdin instanceof Socket) guarding.stdin.unref();
  child.once('exit', () => guarding.kill('SIGKILL'));
  child.stdin?.end('\n');
}

function ifPossible(adjust: () => void): void {
  try {
    adjust();
  } catch {
    // This system has no such setting, or the child has already ended.
  }
}
