import { setImmediate as nextTurn, setTimeout as wait } from 'node:timers/promises';
import {
  CompiledQuery,
  SqliteDriver,
  type DatabaseConnection,
  type QueryResult,
  type SqliteDatabase,
} from 'kysely';
import { second } from '~/lib/dates/time';

const patience = 10 * second;
const retryInterval = 20;

/**
 * Waits for another process's write lock on a timer, since SQLite's own wait would block the event loop. A
 * query that is waiting gives up the one connection meanwhile, so reads go on.
 */
export class WaitingSqliteDriver extends SqliteDriver {
  private plain!: DatabaseConnection;
  private inUse = false;
  private readonly wantingConnection: (() => void)[] = [];
  private lastWantingLock: Promise<unknown> = Promise.resolve();

  private readonly connection: DatabaseConnection = {
    executeQuery: <Row>(query: CompiledQuery) => {
      const isInTransaction = this.database.inTransaction;
      const result = this.plain.executeQuery<Row>(query);
      if (isInTransaction) return result;
      return result.catch((error: unknown) => {
        if (!isBusy(error)) throw error;
        return this.executeWhenUnlocked<Row>(query);
      });
    },
    streamQuery: (query, chunkSize) => this.plain.streamQuery(query, chunkSize),
  };

  constructor(private readonly database: SqliteDatabase) {
    super({ database });
  }

  override async init(): Promise<void> {
    await super.init();
    this.plain = await super.acquireConnection();
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    if (this.inUse) await new Promise<void>((resolve) => this.wantingConnection.push(resolve));
    this.inUse = true;
    return this.connection;
  }

  override releaseConnection(): Promise<void> {
    const next = this.wantingConnection.shift();
    if (next) next();
    else this.inUse = false;
    return Promise.resolve();
  }

  // A deferred transaction fails at once, without waiting, if another process writes after its first read.
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** Only the first in line keeps trying. Like its caller, it starts and ends with the connection held. */
  private executeWhenUnlocked<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const deadline = performance.now() + patience;
    void this.releaseConnection();
    const result = this.lastWantingLock.then(async () => {
      await nextTurn();
      for (;;) {
        await this.acquireConnection();
        try {
          return await this.plain.executeQuery<Row>(query);
        } catch (error) {
          if (!isBusy(error) || performance.now() >= deadline) throw error;
        }
        await this.releaseConnection();
        await wait(retryInterval);
      }
    });
    this.lastWantingLock = result.catch(() => undefined);
    return result;
  }
}

export function isBusy(error: unknown): boolean {
  return String((error as NodeJS.ErrnoException).code).startsWith('SQLITE_BUSY');
}
