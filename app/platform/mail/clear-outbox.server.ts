import { existsSync } from 'node:fs';
import { opendir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { day } from '~/lib/dates/time';
import { ageCutoff } from '../clock/steady-time.server';
import { defineJob } from '../jobs/job.server';

const keptFor = 30 * day;

/** Removes old mail from the outbox. A file that the mailer did not name is left alone. */
export const clearOutboxJob = defineJob({
  kind: 'clear-outbox',
  payload: z.null(),
  repeatEvery: day,
  async run({ db, config }, _payload, _id, stopping) {
    const folder = join(config.DATA_DIR, 'outbox');
    if (!existsSync(folder)) return;
    const cutoff = Date.parse(await ageCutoff(db, keptFor));
    for await (const { name } of await opendir(folder)) {
      if (stopping.aborted) return;
      const writtenAt = /^(\d+)-[\da-f-]{36}\.eml/.exec(name)?.[1];
      if (writtenAt && Number(writtenAt) < cutoff) await rm(join(folder, name), { force: true });
    }
  },
});
