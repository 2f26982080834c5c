import { EventEmitter } from 'node:events';
import type { Hearer } from '../database/postgres-listener.server';
import type { Log } from '../log.server';
import { EventStream } from './event-stream.server';
import { StreamsElsewhere } from './streams-elsewhere.server';

const maxStreamsPerAddress = 1000;

/** This process's open streams, and the announcements that they wait for. */
export class Live implements Hearer {
  readonly elsewhere = new StreamsElsewhere();
  private readonly topics = new EventEmitter().setMaxListeners(0);
  private readonly streamsByAddress = new Map<string, Set<EventStream>>();
  private stopped = false;

  constructor(private readonly log: Log) {}

  open(address: string): EventStream | 'too-many' | 'stopping' {
    if (this.stopped) return 'stopping';
    const streams = this.streamsByAddress.get(address) ?? new Set();
    if (streams.size + this.elsewhere.countFor(address) >= maxStreamsPerAddress) return 'too-many';

    const stream = new EventStream();
    this.streamsByAddress.set(address, streams.add(stream));
    stream.onEnd(() => {
      streams.delete(stream);
      if (streams.size === 0) this.streamsByAddress.delete(address);
    });
    return stream;
  }

  get size(): number {
    return [...this.streamsByAddress.values()].reduce((sum, { size }) => sum + size, 0);
  }

  countsByAddress(): [string, number][] {
    return Array.from(this.streamsByAddress, ([address, { size }]) => [address, size]);
  }

  /** Returns a function that unsubscribes. */
  subscribe(topic: string, listener: (detail: object) => void): () => void {
    this.topics.on(topic, listener);
    return () => this.topics.off(topic, listener);
  }

  hear(message: string): void {
    try {
      const [topic, detail] = JSON.parse(message) as [string, object];
      this.topics.emit(topic, detail);
    } catch (error) {
      this.log.warn({ err: error }, 'An announcement could not be read');
    }
  }

  missed(): void {
    this.endStreams();
  }

  stop(): void {
    this.stopped = true;
    this.endStreams();
  }

  private endStreams(): void {
    for (const streams of this.streamsByAddress.values()) for (const stream of streams) stream.end();
  }
}
