import pg from 'pg';
import { second } from '~/lib/dates/time';
import type { Log } from '../log.server';

export const channel = 'pawlight';
/** Every running server has one connection with this name, which is how a restore detects it. */
export const listenerName = 'pawlight-listener';

const checkEvery = 20 * second;
const timeoutMs = 10 * second;

export interface AnnouncementHandler {
  onAnnouncement(message: string): void;
  /** Called whenever listening starts or restarts. Announcements made before that were missed. */
  onListenStart(): void;
}

/** LISTEN on a connection of its own, outside the pool, replaced whenever it drops. */
export class PostgresListener {
  private client: pg.Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  private failures = 0;

  constructor(
    private readonly connectionString: string,
    private readonly handler: AnnouncementHandler,
    private readonly log: Log,
  ) {}

  async connect(): Promise<void> {
    const client = new pg.Client({
      connectionString: this.connectionString,
      application_name: listenerName,
      connectionTimeoutMillis: timeoutMs,
      query_timeout: timeoutMs,
    });
    this.client = client;
    const onConnectionLost = this.reconnect.bind(this, client);
    client.on('error', onConnectionLost);
    client.on('notification', ({ payload = '' }) => {
      this.handler.onAnnouncement(payload);
    });

    try {
      await client.connect();
      await client.query(`listen ${channel}`);
    } catch (error) {
      onConnectionLost(error as Error);
    }
    if (this.client !== client) return;
    this.handler.onListenStart();
    this.failures = 0;
    // A connection that a firewall dropped looks idle until it is used, so query it regularly.
    this.timer = setInterval(() => void client.query('select 1').catch(onConnectionLost), checkEvery);
  }

  async stop(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    clearTimeout(this.timer);
    await client?.end();
  }

  private reconnect(client: pg.Client, error: Error): void {
    if (this.client !== client) return;
    this.log.warn({ reason: error.message }, 'Live updates lost their database connection');
    this.stop().catch(() => undefined);
    this.timer = setTimeout(() => void this.connect(), Math.min(100 * 2 ** this.failures++, 5 * second));
  }
}
