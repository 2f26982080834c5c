import { EventEmitter } from 'node:events';
import type { AnnouncementHandler } from '../database/postgres-listener.server';
import type { Log } from '../log.server';
import { EventStream } from './event-stream.server';
import { RemoteStreamCounts } from './remote-stream-counts.server';

const maxStreamsPerIp = 1000;

/** This process's open streams, and the announcements that they wait for. */
export class LiveHub implements AnnouncementHandler {
  readonly remoteCounts = new RemoteStreamCounts();
  private readonly topics = new EventEmitter().setMaxListeners(0);
  private readonly streamsByIp = new Map<string, Set<EventStream>>();
  private stopped = false;

  constructor(private readonly log: Log) {}

  open(ip: string): EventStream | 'too-many' | 'stopping' {
    if (this.stopped) return 'stopping';
    const streams = this.streamsByIp.get(ip) ?? new Set();
    if (streams.size + this.remoteCounts.countFor(ip) >= maxStreamsPerIp) return 'too-many';

    const stream = new EventStream();
    this.streamsByIp.set(ip, streams.add(stream));
    stream.onEnd(() => {
      streams.delete(stream);
      if (streams.size === 0) this.streamsByIp.delete(ip);
    });
    return stream;
  }

  get size(): number {
    return [...this.streamsByIp.values()].reduce((sum, { size }) => sum + size, 0);
  }

  countsByIp(): [string, number][] {
    return Array.from(this.streamsByIp, ([ip, { size }]) => [ip, size]);
  }

  /** Returns a function that unsubscribes. */
  subscribe(topic: string, listener: (detail: object) => void): () => void {
    this.topics.on(topic, listener);
    return () => this.topics.off(topic, listener);
  }

  onAnnouncement(message: string): void {
    try {
      const [topic, detail] = JSON.parse(message) as [string, object];
      this.topics.emit(topic, detail);
    } catch (error) {
      this.log.warn({ err: error }, 'An announcement could not be read');
    }
  }

  onListenStart(): void {
    this.endStreams();
  }

  stop(): void {
    this.stopped = true;
    this.endStreams();
  }

  private endStreams(): void {
    for (const streams of this.streamsByIp.values()) for (const stream of streams) stream.end();
  }
}
