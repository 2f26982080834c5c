import { LRUCache } from 'lru-cache';
import { megabyte } from '~/features/media/limits';
import type { CacheStamp } from '~/features/memorial-page/cache-stamps.server';
import { minute, second } from '~/lib/dates/time';
import type { StoredResponse } from './stored-response';

/** Null for a response that must not be cached. `previous` is the outdated one, which may prove unchanged. */
type Render = (previous: StoredResponse | null) => Promise<StoredResponse | null>;

interface Entry {
  stamp: CacheStamp;
  response: Promise<StoredResponse | null>;
  /** The response, once it is there. */
  settled: StoredResponse | null;
  madeAt: number;
  /** How many renderings in a row each came within a second of the last. */
  quickRenders: number;
}

/** Counts are exact until a page's `quickRenders` reaches this. After that they may be up to `countsLag` old. */
const quickRendersWhenBusy = 5;
const countsLag = second / 2;

/** Limits how long a render that hangs, or one that a failed query left incomplete, stays cached. */
const lifetime = 10 * second;

/** Allows for the key and the headers, so that small entries are bounded too. */
const entryBytes = 4096;

/** Caches responses, never permissions: the caller passes a stamp from an access check it has just made. */
export class ResponseCache {
  private readonly entries = new LRUCache<string, Entry>({
    maxSize: 48 * megabyte,
    ttl: minute / 2,
    ttlAutopurge: true,
  });

  get(key: string, stamp: CacheStamp, render: Render): Promise<StoredResponse | null> {
    const cached = this.entries.get(key);
    if (cached && isFresh(cached, stamp)) return cached.response;

    const madeAt = performance.now();
    const quickRenders = cached && madeAt - cached.madeAt < second ? cached.quickRenders + 1 : 0;
    const response = render(cached?.settled ?? null);
    const entry: Entry = { stamp, madeAt, quickRenders, response, settled: null };
    this.entries.set(key, entry, { size: entryBytes });
    response.then(
      (settled) => {
        if (this.forget(key, entry))
          this.entries.set(key, { ...entry, settled }, { size: entryBytes + (settled?.bytes ?? 0) });
      },
      () => this.forget(key, entry),
    );
    return response;
  }

  /** False if a newer rendering has taken the entry's place. */
  private forget(key: string, entry: Entry): boolean {
    return this.entries.peek(key) === entry && this.entries.delete(key);
  }
}

function isFresh({ stamp, madeAt, quickRenders }: Entry, latest: CacheStamp): boolean {
  const age = performance.now() - madeAt;
  if (stamp.content !== latest.content || age > lifetime) return false;
  return stamp.counts === latest.counts || (quickRenders >= quickRendersWhenBusy && age < countsLag);
}
