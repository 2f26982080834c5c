import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { megabytes } from './budget.server';
import { mentionsLackOfMemory, OutOfMemoryError, TaskCrashError, TaskTimeoutError } from './errors';
import { spawnExpendable, type Expendable } from './spawn-expendable.server';
import type { TaskCall, TaskReply } from './task-messages';

/** Both are in the `imports` of package.json, which finds them from any chunk of the build and from source. */
const entry = import.meta.url.endsWith('.ts') ? '#task-process-from-source' : '#task-process';

/** A child process that runs one task at a time. It never keeps the server from exiting. */
export class TaskProcess {
  /** What it held after its last task, in bytes. */
  memory = 0;
  isUsable = true;
  private readonly spawned: Expendable;
  private pending: { resolve: (reply: TaskReply) => void; reject: (error: Error) => void } | undefined;

  constructor() {
    this.spawned = spawnExpendable(
      process.execPath,
      ['--expose-gc', '--max-semi-space-size=4', createRequire(import.meta.url).resolve(entry)],
      // With a fixed threshold, glibc gives each large block back to the system as soon as it is freed.
      { ipc: true, env: { NODE_ENV: 'production', MALLOC_MMAP_THRESHOLD_: String(megabytes(1)) } },
    );
    const { child } = this.spawned;
    child.on('message', (reply: TaskReply) => this.pending?.resolve(reply));
    child.on('error', (error) => this.end(error));
    child.on('exit', () => (this.isUsable = false));
    child.on('close', (code, signal) => this.end(errorFor(code, signal, this.spawned.stderr())));
    child.unref();
    child.channel?.unref();
    (child.stderr as Socket | undefined)?.unref();
  }

  async call(call: TaskCall, timeLimit: number): Promise<unknown> {
    const timer = setTimeout(() => this.end(new TaskTimeoutError(`${call.name} ran out of time`)), timeLimit);
    const { value, error, memory } = await new Promise<TaskReply>((resolve, reject) => {
      this.pending = { resolve, reject };
      // Sending fails only if the child has died, and `close` says why.
      this.spawned.child.send(call, () => undefined);
    }).finally(() => {
      clearTimeout(timer);
      this.pending = undefined;
    });
    this.memory = memory;
    if (!error) return value;

    // A library that has thrown may be left in any state.
    this.end();
    throw mentionsLackOfMemory(error.message)
      ? new OutOfMemoryError(error.message)
      : Object.assign(new Error(), error);
  }

  end(reason = new Error('The task process was ended')): void {
    this.isUsable = false;
    this.pending?.reject(reason);
    this.spawned.child.kill('SIGKILL');
  }
}

function errorFor(code: number | null, signal: NodeJS.Signals | null, stderr: string): Error {
  const message = `The task process ended with ${String(signal ?? code)}. ${stderr}`.trim();
  // The kernel gives no other sign that it killed a process for its memory.
  if (signal === 'SIGKILL' || mentionsLackOfMemory(stderr)) return new OutOfMemoryError(message);
  const isInterrupted = signal === 'SIGINT' || signal === 'SIGTERM';
  return signal && !isInterrupted ? new TaskCrashError(message) : new Error(message);
}
