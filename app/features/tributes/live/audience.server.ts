import { revisit } from '~/features/accounts/revisit.server';
import type { Visit } from '~/features/accounts/visit.server';
import { authorize, type Grant } from '~/features/memorials/access.server';
import { encodeEvent, type EventStream } from '~/platform/live/event-stream.server';
import { readCounts } from '../read-counts.server';
import { readWall } from '../read-wall.server';
import type { Snapshot } from '../tribute-reply';

/**
 * The event streams on one memorial that were opened with the same cookies. They share each access check and
 * each event.
 */
export class Audience {
  private readonly newcomers = new Set<EventStream>();
  private readonly streams = new Set<EventStream>();
  private rights: string | undefined;

  constructor(
    readonly visit: Visit,
    private readonly memorialId: string,
  ) {}

  get size(): number {
    return this.newcomers.size + this.streams.size;
  }

  get hasNewcomers(): boolean {
    return this.newcomers.size > 0;
  }

  add(stream: EventStream): void {
    this.newcomers.add(stream);
    stream.onEnd(() => {
      this.newcomers.delete(stream);
      this.streams.delete(stream);
    });
  }

  /**
   * Checks access again, and ends the streams if the viewer's rights have changed. A viewer who still has
   * access reconnects and gets a new snapshot.
   */
  async check(): Promise<Grant<'view'> | null> {
    const visit = await revisit(this.visit);
    const { grant } = await authorize(visit, this.memorialId, 'view');
    if (!grant || visit.account !== this.visit.account) {
      this.end();
      return null;
    }
    const rights = [grant.can('seeWall'), grant.can('screen'), grant.can('moderate')].join();
    if (rights !== this.rights) for (const stream of this.streams) stream.end();
    this.rights = rights;
    return grant;
  }

  send(event: Uint8Array): void {
    for (const stream of this.streams) stream.send(event);
  }

  async welcome(grant: Grant<'view'>): Promise<void> {
    if (!this.hasNewcomers) return;
    const snapshot = await snapshotEvent(this.visit, grant);
    for (const stream of this.newcomers) {
      this.streams.add(stream);
      stream.send(snapshot);
    }
    this.newcomers.clear();
  }

  end(): void {
    for (const stream of [...this.newcomers, ...this.streams]) stream.end();
  }
}

export async function snapshotEvent(visit: Visit, grant: Grant<'view'>): Promise<Uint8Array<ArrayBuffer>> {
  const [counts, wall] = await Promise.all([readCounts(visit, grant), readWall(visit, grant, null)]);
  return encodeEvent('snapshot', { counts, wall } satisfies Snapshot);
}
