import { second } from '~/lib/dates/time';
import { ping, type Database } from '~/platform/database/database.server';

const pingInterval = 10 * second;

/**
 * Rejects when `work` is slow and the database does not respond to a ping either. The work is left running: a
 * timeout on the query itself would return its connection to the pool in the middle of a transaction.
 */
export function withDatabaseWatchdog<T>(db: Database, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout;
  const timeout = new Promise<never>((_resolve, reject) => {
    let answered = true;
    timer = setInterval(() => {
      if (answered) ping(db).then(() => (answered = true), reject);
      else reject(Object.assign(new Error('The database is silent'), { code: 'ETIMEDOUT' }));
      answered = false;
    }, pingInterval);
  });
  return Promise.race([work, timeout]).finally(() => clearInterval(timer));
}
