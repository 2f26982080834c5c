import { randomUUID } from 'node:crypto';
import { second } from '~/lib/time';
import { announce } from '../database/announcements.server';
import { isPostgres } from '../database/database.server';
import type { Platform } from '../platform.server';
import { censusSchema, censusTopic, repeatCensusEvery, tagOf, type Census } from './streams-elsewhere.server';

/** An IP with fewer streams is not announced. Households stay below this, so normally nothing is sent. */
const worthTelling = 10;
/** Keeps the announcement within the 8,000 bytes that a PostgreSQL NOTIFY can hold. */
const mostAddresses = 300;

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
  live.subscribe(censusTopic, (detail) => {
    const census = censusSchema.parse(detail);
    if (census.process !== process) live.elsewhere.note(census);
  });

  let told = { text: '{}', at: 0 };
  let telling: Promise<void> | undefined;
  async function tell(): Promise<void> {
    const counts = busiest(live.countsByAddress());
    const text = JSON.stringify(counts);
    if (text === told.text && (text === '{}' || Date.now() - told.at < repeatCensusEvery)) return;
    try {
      await announce(db, censusTopic, { process, counts });
      told = { text, at: Date.now() };
    } catch (error) {
      log.debug({ err: error }, 'Open streams could not be announced');
    }
  }

  const timer = setInterval(() => {
    telling ??= tell().finally(() => (telling = undefined));
  }, second / 2);
  return async () => {
    clearInterval(timer);
    await telling;
    await tell();
  };
}

function busiest(counts: [string, number][]): Census['counts'] {
  return Object.fromEntries(
    counts
      .filter(([, count]) => count >= worthTelling)
      .sort(([, a], [, b]) => b - a)
      .slice(0, mostAddresses)
      .map(([address, count]) => [tagOf(address), count]),
  );
}
