import { setTimeout as wait } from 'node:timers/promises';
import { second } from '~/lib/dates/time';
import { ping } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';

export interface Health {
  database: boolean;
  store: boolean;
}

const probeTimeout = 5 * second;

export function createHealthCheck({ db, files, log }: Platform): () => Promise<Health> {
  const probe = (part: keyof Health, ask: () => Promise<void>): (() => Promise<boolean>) => {
    // The endpoint is public, so concurrent requests share one probe and cannot pile up on a service that
    // hangs.
    let pending: Promise<boolean> | undefined;
    return () => {
      pending ??= ask()
        .then(
          () => true,
          (error: unknown) => {
            log.warn({ err: error, part }, 'A health check failed');
            return false;
          },
        )
        .finally(() => (pending = undefined));
      return Promise.race([pending, wait(probeTimeout, false, { ref: false })]);
    };
  };
  const probes = [probe('database', () => ping(db)), probe('store', () => files.ping())];

  return async () => {
    const [database = false, store = false] = await Promise.all(probes.map((run) => run()));
    return { database, store };
  };
}

export function healthResponse({ database, store }: Health): Response {
  const faults = [
    ...(database ? [] : ['The database is not answering.']),
    ...(store ? [] : ['The file store is not answering.']),
  ];
  return new Response(faults.join('\n') || 'ok', { status: faults.length > 0 ? 503 : 200 });
}
