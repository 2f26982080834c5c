import Sqlite from 'better-sqlite3';
import { finishJobs } from '../support/wait.js';

/** A worker claims a job by giving its row a lease. While the trigger ignores that, new jobs stay queued. */
export async function holdJobs(site) {
  await finishJobs(site);
  execute(
    site,
    'create trigger hold_jobs before update on jobs when new.lease is not null begin select raise(ignore); end',
  );
}

export function stopHoldingJobs(site) {
  execute(site, 'drop trigger hold_jobs');
}

function execute({ database }, statement) {
  new Sqlite(database).exec(statement).close();
}
