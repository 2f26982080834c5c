import { stat } from 'node:fs/promises';
import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type task from './measure-photo.task';

export async function measurePhoto(requester: Requester, path: string): ReturnType<typeof task> {
  const { size } = await stat(path);
  return runTask<typeof task>(requester, { name: 'measure-photo', memory: 2 * size }, path);
}
