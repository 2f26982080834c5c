import { stat } from 'node:fs/promises';
import { minute } from '~/lib/dates/time';
import { megabytes } from '~/platform/heavy-work/budget.server';
import { TaskCrashError } from '~/platform/heavy-work/errors';
import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type remuxTask from './convert/remux-recording.task';
import type { RemuxBlocker, Remuxed, Slowdown } from './convert/remux.server';
import type inspectTask from './inspect-recording.task';
import { DamagedRecording, type Damage, type RecordingFacts } from './recording-facts';

const timeLimit = 30 * minute;

/** Returns null unless the file is a video or a sound that can be read without ffmpeg. */
export async function inspectRecording(requester: Requester, path: string): Promise<RecordingFacts | null> {
  const task = { name: 'inspect-recording', memory: await memoryFor(path), timeLimit };
  return unlessDamaged(runTask<typeof inspectTask>(requester, task, path));
}

export async function remuxRecording(
  requester: Requester,
  { path, video }: RecordingFacts,
  output: string,
  slowdown: Slowdown = video?.slowdown ?? 1,
): Promise<Remuxed | RemuxBlocker> {
  const task = { name: 'remux-recording', memory: await memoryFor(path), timeLimit };
  const remuxing = runTask<typeof remuxTask>(requester, task, path, output, slowdown);
  return (await unlessDamaged(remuxing)) ?? 'codec';
}

/** The file is streamed, but its index and a cache of what was read grow with it. */
async function memoryFor(path: string): Promise<number> {
  const { size } = await stat(path);
  return megabytes(10) + Math.min(2 * size, megabytes(80)) + size / 16;
}

async function unlessDamaged<T>(running: Promise<T | Damage>): Promise<T> {
  const result = await running.catch((error: unknown): Damage => {
    if (error instanceof TaskCrashError) return { damage: error.message };
    throw error;
  });
  if (result && typeof result === 'object' && 'damage' in result) throw new DamagedRecording(result.damage);
  return result;
}
