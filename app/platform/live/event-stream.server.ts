import { second } from '~/lib/time';

const maxUnreadBytes = 64 * 1024;

export const eventStreamHeaders = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'private, no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

/** Bytes, so that any number of streams can share one copy. */
export function encodeEvent(name: string, data: unknown): Uint8Array<ArrayBuffer> {
  return Buffer.from(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
}

/** One browser's server-sent events. Ending it is always safe: the browser connects again and catches up. */
export class EventStream {
  readonly body: ReadableStream<Uint8Array>;
  private controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  private readonly endings: (() => void)[] = [];

  constructor(private readonly hangUp: () => void) {
    this.body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          this.controller = controller;
        },
        cancel: () => {
          this.forget();
        },
      },
      new ByteLengthQueuingStrategy({ highWaterMark: maxUnreadBytes }),
    );
  }

  send(event: Uint8Array): void {
    if ((this.controller?.desiredSize ?? 0) > 0) this.controller?.enqueue(event);
    else this.end();
  }

  end(): void {
    if (!this.controller) return;
    this.controller.close();
    this.forget();
    // A reader that has stalled would hold its connection, and what it has not read, for ever.
    setTimeout(this.hangUp, second).unref();
  }

  onEnd(ending: () => void): void {
    this.endings.push(ending);
  }

  private forget(): void {
    this.controller = undefined;
    for (const ending of this.endings.splice(0)) ending();
  }
}
