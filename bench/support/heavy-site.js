import { setTimeout as sleep } from 'node:timers/promises';
import { importSource } from './import-source.js';

/** @typedef {import('~/platform/database/database.server').Database} Database */

/** Each figure for heavy work is taken on both. A server that is sold as 1 GB reports about 960 MB. */
export const budgets = [
  { name: 'no settings', settings: {} },
  { name: 'MEMORY_MB=960', settings: /** @type {Record<string, string>} */ ({ MEMORY_MB: '960' }) },
];

/**
 * Gives a function that waits until every rendition and conversion has been made, and throws if one failed.
 * @param {Record<string, string>} settings
 * @returns {Promise<() => Promise<void>>}
 */
export async function watchMediaJobs(settings) {
  /** @type {typeof import('~/platform/config.server')} */
  const { readConfig } = await importSource('app/platform/config.server.ts');
  /** @type {typeof import('~/platform/log.server')} */
  const { createLog } = await importSource('app/platform/log.server.ts');
  /** @type {typeof import('~/platform/database/database.server')} */
  const { openDatabase } = await importSource('app/platform/database/database.server.ts');
  const config = readConfig(settings);

  return async () => {
    const db = openDatabase(config, createLog(config));
    try {
      while (await hasJobsLeft(db)) await sleep(200);
      const unconverted = await db
        .selectFrom('media')
        .select('conversion')
        .where('conversion', 'is not', null)
        .execute();
      if (unconverted.length > 0) throw new Error('A recording was not converted.');
    } finally {
      await db.destroy();
    }
  };
}

/**
 * @param {Database} db
 * @returns {Promise<boolean>}
 */
async function hasJobsLeft(db) {
  const jobs = await db
    .selectFrom('jobs')
    .select('last_error')
    .where('kind', 'in', ['size-photo', 'convert-recording'])
    .execute();
  const failure = jobs.find((job) => job.last_error)?.last_error;
  if (failure) throw new Error(`A job failed: ${failure}`);
  return jobs.length > 0;
}
