import { LRUCache } from 'lru-cache';
import type { PageStamp } from '~/features/page/page-stamp.server';
import { megabyte } from '~/features/media/limits';
import { second } from '~/lib/time';
import type { PackedPage } from './packed-page';

interface Entry {
  stamp: PageStamp;
  page: Promise<PackedPage | null>;
  madeAt: number;
  /** How many renderings in a row each came within a second of the last. */
  streak: number;
}

/** Counts are exact until a page's streak reaches this. After that they may be up to `countsLag` old. */
const busyStreak = 5;
const countsLag = second / 2;

/** Limits how long a render that hangs, or one that a failed query left incomplete, stays cached. */
const lifetime = 10 * second;

/**
 * Caches rendered pages, never permissions: the caller passes a stamp from an access check it has just made.
 */
export class PageCache {
  private readonly entries = new LRUCache<string, Entry>({ maxSize: 32 * megabyte });

  /** `render` returns null for a response that must not be cached. */
  get(key: string, stamp: PageStamp, render: () => Promise<PackedPage | null>): Promise<PackedPage | null> {
    const kept = this.entries.get(key);
    if (kept && stillServes(kept, stamp)) return kept.page;

    const madeAt = performance.now();
    const streak = kept && madeAt - kept.madeAt < second ? kept.streak + 1 : 0;
    const entry = { stamp, madeAt, streak, page: render() };
    this.entries.set(key, entry, { size: 1 });
    const settle = (page: PackedPage | null): void => {
      if (this.entries.peek(key) !== entry) return;
      this.entries.delete(key);
      if (page) this.entries.set(key, entry, { size: page.bytes });
    };
    entry.page.then(settle, settle.bind(null, null));
    return entry.page;
  }

  forget(key: string): void {
    this.entries.delete(key);
  }
}

function stillServes({ stamp, madeAt, streak }: Entry, latest: PageStamp): boolean {
  const age = performance.now() - madeAt;
  if (stamp.content !== latest.content || age > lifetime) return false;
  return stamp.counts === latest.counts || (streak >= busyStreak && age < countsLag);
}
