import { refreshSession } from '~/features/accounts/session/refresh-session.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize, type Grant } from '~/features/memorials/access/authorize.server';
import { encodeEvent, type EventStream } from '~/platform/live/event-stream.server';
import { readSnapshot } from '../read-snapshot.server';

/**
 * The event streams on one memorial that were opened with the same cookies. They share each access check and
 * each event.
 */
export class ViewerGroup {
  private readonly newStreams = new Set<EventStream>();
  private readonly streams = new Set<EventStream>();
  private rights: string | undefined;

  constructor(
    readonly ctx: RequestContext,
    private readonly memorialId: string,
  ) {}

  get size(): number {
    return this.newStreams.size + this.streams.size;
  }

  get hasNewStreams(): boolean {
    return this.newStreams.size > 0;
  }

  add(stream: EventStream): void {
    this.newStreams.add(stream);
    stream.onEnd(() => {
      this.newStreams.delete(stream);
      this.streams.delete(stream);
    });
  }

  /**
   * Checks access again, and ends the streams if the viewer's rights have changed or a picture has gone. A
   * viewer who still has access reconnects and gets a new snapshot.
   */
  async recheckAccess(): Promise<Grant<'view'> | null> {
    const ctx = await refreshSession(this.ctx);
    const { grant } = await authorize(ctx, this.memorialId, 'view');
    if (!grant || ctx.account !== this.ctx.account) {
      this.end();
      return null;
    }
    const rights = [
      grant.can('seeWall'),
      grant.can('screen'),
      grant.can('moderate'),
      grant.memorial.mediaRemovals,
    ].join();
    if (rights !== this.rights) for (const stream of this.streams) stream.end();
    this.rights = rights;
    return grant;
  }

  send(event: Uint8Array): void {
    for (const stream of this.streams) stream.send(event);
  }

  async sendSnapshotToNewStreams(grant: Grant<'view'>): Promise<void> {
    if (!this.hasNewStreams) return;
    const snapshot = await snapshotEvent(this.ctx, grant);
    for (const stream of this.newStreams) {
      this.streams.add(stream);
      stream.send(snapshot);
    }
    this.newStreams.clear();
  }

  end(): void {
    for (const stream of [...this.newStreams, ...this.streams]) stream.end();
  }
}

export async function snapshotEvent(
  ctx: RequestContext,
  grant: Grant<'view'>,
): Promise<Uint8Array<ArrayBuffer>> {
  return encodeEvent('snapshot', await readSnapshot(ctx, grant));
}
