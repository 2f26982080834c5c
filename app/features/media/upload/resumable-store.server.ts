import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Server } from '@tus/server';
import { z } from 'zod';
import { day, hour, timestamp } from '~/lib/time';
import type { Config } from '~/platform/config.server';
import { defineJob } from '~/platform/jobs/job.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';

interface Resumables {
  server: Server;
  create(id: string, size: number): Promise<unknown>;
}

/** One for each site, because it holds the locks that keep two requests from writing one upload. */
const opened = new WeakMap<Config, Promise<Resumables>>();

export function resumables(config: Config): Promise<Resumables> {
  const known = opened.get(config) ?? open(config);
  opened.set(config, known);
  return known;
}

async function open(config: Config): Promise<Resumables> {
  const [{ Server, Upload }, { FileStore }] = await Promise.all([
    import('@tus/server'),
    import('@tus/file-store'),
  ]);
  await mkdir(folderOf(config), { recursive: true, mode: 0o700 });
  const datastore = new FileStore({ directory: folderOf(config) });
  const server = new Server({
    path: '/memorial',
    datastore,
    allowedOrigins: () => false,
    getFileIdFromRequest: (_request, lastPath) => lastPath,
    onResponseError(_request, error) {
      if (!(error instanceof Error)) return undefined;
      return isDiskFull(error)
        ? { status_code: 507, body: 'The disk is full.' }
        : { status_code: 500, body: 'That part did not arrive.' };
    },
  });
  return { server, create: (id, size) => datastore.create(new Upload({ id, size, offset: 0 })) };
}

export function partialFile(config: Config, id: string): string {
  return join(folderOf(config), id);
}

export async function removePartialFile(config: Config, id: string): Promise<void> {
  for (const ending of ['', '.json']) await rm(partialFile(config, id) + ending, { force: true });
}

export const clearUploadsJob = defineJob({
  kind: 'clear-uploads',
  payload: z.null(),
  repeatEvery: hour,
  async run({ db, config }) {
    await db.deleteFrom('uploads').where('touched_at', '<', timestamp(-day)).execute();
    // A row is written before its file, so a file without one is abandoned, or its memorial is gone.
    const names = await readdir(folderOf(config)).catch(() => []);
    for (const id of new Set(names.map((name) => name.replace('.json', '')))) {
      const row = await db.selectFrom('uploads').select('outcome').where('id', '=', id).executeTakeFirst();
      if (!row || row.outcome) await removePartialFile(config, id);
    }
  },
});

function folderOf(config: Config): string {
  return join(config.DATA_DIR, 'uploads');
}
