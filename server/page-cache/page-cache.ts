import { LRUCache } from 'lru-cache';
import { megabyte } from '~/features/media/limits';
import type { PageCacheStamp } from '~/features/memorial-page/page-cache-stamp.server';
import { second } from '~/lib/dates/time';
import type { CompressedPage } from './compressed-page';

interface Entry {
  stamp: PageCacheStamp;
  page: Promise<CompressedPage | null>;
  madeAt: number;
  /** How many renderings in a row each came within a second of the last. */
  quickRenders: number;
}

/** Counts are exact until a page's `quickRenders` reaches this. After that they may be up to `countsLag` old. */
const quickRendersWhenBusy = 5;
const countsLag = second / 2;

/** Limits how long a render that hangs, or one that a failed query left incomplete, stays cached. */
const lifetime = 10 * second;

/**
 * Caches rendered pages, never permissions: the caller passes a stamp from an access check it has just made.
 */
export class PageCache {
  private readonly entries = new LRUCache<string, Entry>({ maxSize: 32 * megabyte });

  /** `render` returns null for a response that must not be cached. */
  get(
    key: string,
    stamp: PageCacheStamp,
    render: () => Promise<CompressedPage | null>,
  ): Promise<CompressedPage | null> {
    const cached = this.entries.get(key);
    if (cached && isFresh(cached, stamp)) return cached.page;

    const madeAt = performance.now();
    const quickRenders = cached && madeAt - cached.madeAt < second ? cached.quickRenders + 1 : 0;
    const entry = { stamp, madeAt, quickRenders, page: render() };
    this.entries.set(key, entry, { size: 1 });
    const settle = (page: CompressedPage | null): void => {
      if (this.entries.peek(key) !== entry) return;
      this.entries.delete(key);
      if (page) this.entries.set(key, entry, { size: page.bytes });
    };
    entry.page.then(settle, settle.bind(null, null));
    return entry.page;
  }

  evict(key: string): void {
    this.entries.delete(key);
  }
}

function isFresh({ stamp, madeAt, quickRenders }: Entry, latest: PageCacheStamp): boolean {
  const age = performance.now() - madeAt;
  if (stamp.content !== latest.content || age > lifetime) return false;
  return stamp.counts === latest.counts || (quickRenders >= quickRendersWhenBusy && age < countsLag);
}
