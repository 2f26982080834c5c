import type { Writable } from 'node:stream';
import { second } from '~/lib/time';

const maxUnreadBytes = 64 * 1024;

export const eventStreamHeaders = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'private, no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

/** Returns bytes, so that any number of streams can share one encoded event. */
export function encodeEvent(name: string, data: unknown): Uint8Array<ArrayBuffer> {
  return Buffer.from(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
}

/**
 * One browser's stream of server-sent events. Ending it is always safe: the browser reconnects and catches
 * up. It writes directly to the connection because, with thousands of clients, a web stream for each costs
 * more than the writes do.
 */
export class EventStream {
  private outlet: Writable | undefined;
  private ended = false;
  private readonly early: Uint8Array[] = [];
  private readonly endings: (() => void)[] = [];

  /** Call this after the response headers have been written. */
  pipeTo(outlet: Writable): void {
    this.outlet = outlet.on('close', this.forget.bind(this));
    if (this.ended || outlet.destroyed) this.end();
    for (const event of this.early.splice(0)) this.send(event);
  }

  send(event: Uint8Array): void {
    if (this.ended) return;
    if (!this.outlet) this.early.push(event);
    else if (this.outlet.writableLength < maxUnreadBytes) this.outlet.write(event);
    else this.end();
  }

  end(): void {
    const { outlet } = this;
    this.forget();
    if (!outlet || outlet.writableEnded) return;
    outlet.end();
    // A stalled client would otherwise hold its connection and its unread bytes forever.
    setTimeout(() => outlet.writableFinished || outlet.destroy(), second).unref();
  }

  onEnd(ending: () => void): void {
    this.endings.push(ending);
  }

  private forget(): void {
    this.ended = true;
    for (const ending of this.endings.splice(0)) ending();
  }
}
