import { setTimeout as rest } from 'node:timers/promises';
import { asStranger, signOutTopic } from '~/features/accounts/revisit.server';
import type { Visit } from '~/features/accounts/visit.server';
import { memorialTopic } from '~/features/memorials/memorial-row.server';
import { second } from '~/lib/time';
import { hasOurCookies } from '~/platform/http/cookie-jar.server';
import type { EventStream } from '~/platform/live/event-stream.server';
import { Audience } from './audience.server';
import { deliver, type Due } from './deliver.server';
import { memoryTopic, offeringTopic, type MemoryNews } from './news.server';

const heartbeatEvery = 20 * second;

/**
 * Everyone who is watching one memorial through this process. Deliveries run one at a time, so events stay in
 * order.
 */
export class Room {
  private readonly audiences = new Map<string, Audience>();
  private readonly stranger: Visit;
  private readonly subscriptions: (() => void)[];
  private readonly heartbeat: NodeJS.Timeout;
  private due: Due | undefined;
  private delivering = false;

  constructor(
    visit: Visit,
    private readonly memorialId: string,
    private readonly onEmpty: () => void,
  ) {
    this.stranger = asStranger(visit);
    this.heartbeat = setInterval(this.wake.bind(this, { heartbeat: true }), heartbeatEvery);
    this.subscriptions = [
      visit.live.subscribe(memorialTopic(memorialId), this.wake.bind(this, { access: true })),
      visit.live.subscribe(offeringTopic(memorialId), this.wake.bind(this, { counts: true })),
      visit.live.subscribe(memoryTopic(memorialId), (news) => {
        this.wake({ memories: [...(this.due?.memories ?? []), news as MemoryNews] });
      }),
    ];
  }

  join(visit: Visit, stream: EventStream): void {
    const header = visit.headers.get('cookie') ?? '';
    const cookies = hasOurCookies(header) ? header : '';
    const key = `${visit.account?.id ?? ''} ${cookies}`;
    const audience =
      this.audiences.get(key) ?? new Audience(cookies ? visit : this.stranger, this.memorialId);
    this.audiences.set(key, audience);
    audience.add(stream);

    if (visit.account) {
      const topic = signOutTopic(visit.account.id);
      stream.onEnd(visit.live.subscribe(topic, this.wake.bind(this, { access: true })));
    }
    stream.onEnd(() => {
      if (audience.size === 0) this.audiences.delete(key);
      if (this.audiences.size === 0) this.close();
    });
    this.wake({});
  }

  private wake(due: Due): void {
    this.due = { ...this.due, ...due };
    if (!this.delivering) void this.deliverAll();
  }

  private async deliverAll(): Promise<void> {
    this.delivering = true;
    while (this.due && this.audiences.size > 0) {
      const { due } = this;
      this.due = undefined;
      const audiences = [...this.audiences.values()];
      await deliver(this.stranger, this.memorialId, audiences, due).catch((error: unknown) => {
        this.stranger.log.warn({ err: error }, 'A live update could not be delivered');
        for (const audience of audiences) audience.end();
      });
      // Updates that arrive during this pause go out as one delivery. The pause grows with the number of
      // streams, since each delivery then costs more.
      const crowd = audiences.reduce((sum, { size }) => sum + size, 0);
      await rest(Math.min(100 + crowd / 10, 400));
    }
    this.delivering = false;
  }

  private close(): void {
    clearInterval(this.heartbeat);
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.onEmpty();
  }
}
