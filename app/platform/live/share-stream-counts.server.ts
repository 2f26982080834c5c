import { randomUUID } from 'node:crypto';
import { second } from '~/lib/dates/time';
import { announce } from '../database/announcements.server';
import { isPostgres } from '../database/database.server';
import type { Platform } from '../platform.server';
import {
  streamCountsSchema,
  streamCountsTopic,
  repeatStreamCountsEvery,
  hashIp,
  type StreamCounts,
} from './remote-stream-counts.server';

/** An IP with fewer streams is not announced. Households stay below this, so normally nothing is sent. */
const minCountToAnnounce = 10;
/** Keeps the announcement within the 8,000 bytes that a PostgreSQL NOTIFY can hold. */
const maxIps = 300;

/**
 * Announces this process's stream counts and records those of the others, so that the limit on streams for
 * one IP applies across processes. Returns a function that stops it.
 */
export function shareStreamCounts({
  db,
  live,
  log,
}: Pick<Platform, 'db' | 'live' | 'log'>): () => Promise<void> {
  if (!isPostgres(db)) return () => Promise.resolve();
  const process = randomUUID();
  live.subscribe(streamCountsTopic, (detail) => {
    const report = streamCountsSchema.parse(detail);
    if (report.process !== process) live.remoteCounts.record(report);
  });

  let lastAnnounced = { text: '{}', at: 0 };
  let announcing: Promise<void> | undefined;
  async function announceCounts(): Promise<void> {
    const counts = busiest(live.countsByIp());
    const text = JSON.stringify(counts);
    if (
      text === lastAnnounced.text &&
      (text === '{}' || Date.now() - lastAnnounced.at < repeatStreamCountsEvery)
    )
      return;
    try {
      await announce(db, streamCountsTopic, { process, counts });
      lastAnnounced = { text, at: Date.now() };
    } catch (error) {
      log.debug({ err: error }, 'Open streams could not be announced');
    }
  }

  const timer = setInterval(() => {
    announcing ??= announceCounts().finally(() => (announcing = undefined));
  }, second / 2);
  return async () => {
    clearInterval(timer);
    await announcing;
    await announceCounts();
  };
}

function busiest(counts: [string, number][]): StreamCounts['counts'] {
  return Object.fromEntries(
    counts
      .filter(([, count]) => count >= minCountToAnnounce)
      .sort(([, a], [, b]) => b - a)
      .slice(0, maxIps)
      .map(([ip, count]) => [hashIp(ip), count]),
  );
}
