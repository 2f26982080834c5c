import { setTimeout as rest } from 'node:timers/promises';
import { asAnonymous, signOutTopic } from '~/features/accounts/session/refresh-session.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { memorialTopic } from '~/features/memorials/memorial-topic';
import { second } from '~/lib/dates/time';
import { hasOurCookies } from '~/platform/http/cookie-jar.server';
import type { EventStream } from '~/platform/live/event-stream.server';
import {
  answerTopic,
  memoryTopic,
  offeringTopic,
  type AnswerAnnouncement,
  type MemoryAnnouncement,
} from './announcements.server';
import { deliverUpdates, type PendingUpdates } from './deliver-updates.server';
import { ViewerGroup } from './viewer-group.server';

const heartbeatIntervalMs = 20 * second;

/**
 * Everyone who is watching one memorial through this process. Deliveries run one at a time, so events stay in
 * order.
 */
export class Room {
  private readonly groups = new Map<string, ViewerGroup>();
  private readonly anonymous: RequestContext;
  private readonly subscriptions: (() => void)[];
  private readonly heartbeat: NodeJS.Timeout;
  private pending: PendingUpdates | undefined;
  private delivering = false;

  constructor(
    ctx: RequestContext,
    private readonly memorialId: string,
    private readonly onEmpty: () => void,
  ) {
    this.anonymous = asAnonymous(ctx);
    this.heartbeat = setInterval(this.queueDelivery.bind(this, { heartbeat: true }), heartbeatIntervalMs);
    this.subscriptions = [
      ctx.live.subscribe(memorialTopic(memorialId), this.queueDelivery.bind(this, { access: true })),
      ctx.live.subscribe(offeringTopic(memorialId), this.queueDelivery.bind(this, { counts: true })),
      ctx.live.subscribe(answerTopic(memorialId), (announcement) => {
        this.queueDelivery({
          answered: [...(this.pending?.answered ?? []), (announcement as AnswerAnnouncement).answered],
        });
      }),
      ctx.live.subscribe(memoryTopic(memorialId), (announcement) => {
        this.queueDelivery({
          memories: [...(this.pending?.memories ?? []), announcement as MemoryAnnouncement],
        });
      }),
    ];
  }

  join(ctx: RequestContext, stream: EventStream): void {
    const header = ctx.headers.get('cookie') ?? '';
    const cookies = hasOurCookies(header) ? header : '';
    const key = `${ctx.account?.id ?? ''} ${cookies}`;
    const group = this.groups.get(key) ?? new ViewerGroup(cookies ? ctx : this.anonymous, this.memorialId);
    this.groups.set(key, group);
    group.add(stream);

    if (ctx.account) {
      const topic = signOutTopic(ctx.account.id);
      stream.onEnd(ctx.live.subscribe(topic, this.queueDelivery.bind(this, { access: true })));
    }
    stream.onEnd(() => {
      if (group.size === 0) this.groups.delete(key);
      if (this.groups.size === 0) this.close();
    });
    this.queueDelivery({});
  }

  private queueDelivery(pending: PendingUpdates): void {
    this.pending = { ...this.pending, ...pending };
    if (!this.delivering) void this.deliverAll();
  }

  private async deliverAll(): Promise<void> {
    this.delivering = true;
    while (this.pending && this.groups.size > 0) {
      const { pending } = this;
      this.pending = undefined;
      const groups = [...this.groups.values()];
      await deliverUpdates(this.anonymous, this.memorialId, groups, pending).catch((error: unknown) => {
        this.anonymous.log.warn({ err: error }, 'A live update could not be delivered');
        for (const group of groups) group.end();
      });
      // Updates that arrive during this pause go out as one delivery. The pause grows with the number of
      // streams, since each delivery then costs more.
      const streamCount = groups.reduce((sum, { size }) => sum + size, 0);
      await rest(Math.min(100 + streamCount / 10, 400));
    }
    this.delivering = false;
  }

  private close(): void {
    clearInterval(this.heartbeat);
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.onEmpty();
  }
}
