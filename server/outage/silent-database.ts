import { second } from '~/lib/time';
import { ping, type Database } from '~/platform/database/database.server';

const patience = 10 * second;

/**
 * Rejects when `work` is slow and the database does not respond to a ping either. The work is left running: a
 * timeout on the query itself would return its connection to the pool in the middle of a transaction.
 */
export function unlessDatabaseIsSilent<T>(db: Database, answer: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout;
  const silence = new Promise<never>((_resolve, reject) => {
    let answered = true;
    timer = setInterval(() => {
      if (answered) ping(db).then(() => (answered = true), reject);
      else reject(Object.assign(new Error('The database is silent'), { code: 'ETIMEDOUT' }));
      answered = false;
    }, patience);
  });
  return Promise.race([answer, silence]).finally(() => clearInterval(timer));
}
