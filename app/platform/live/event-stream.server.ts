import type { Writable } from 'node:stream';
import { second } from '~/lib/dates/time';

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
  private output: Writable | undefined;
  private ended = false;
  private readonly buffered: Uint8Array[] = [];
  private readonly endListeners: (() => void)[] = [];

  /** Call this after the response headers have been written. */
  pipeTo(output: Writable): void {
    this.output = output.on('close', this.markEnded.bind(this));
    if (this.ended || output.destroyed) this.end();
    for (const event of this.buffered.splice(0)) this.send(event);
  }

  send(event: Uint8Array): void {
    if (this.ended) return;
    if (!this.output) this.buffered.push(event);
    else if (this.output.writableLength < maxUnreadBytes) this.output.write(event);
    else this.end();
  }

  end(): void {
    const { output } = this;
    this.markEnded();
    if (!output || output.writableEnded) return;
    output.end();
    // A stalled client would otherwise hold its connection and its unread bytes forever.
    setTimeout(() => output.writableFinished || output.destroy(), second).unref();
  }

  onEnd(listener: () => void): void {
    this.endListeners.push(listener);
  }

  private markEnded(): void {
    this.ended = true;
    for (const listener of this.endListeners.splice(0)) listener();
  }
}
