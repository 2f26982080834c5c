import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import type { Database } from '~/platform/database/database.server';
import { sendMailJob } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';

const failuresShown = 50;

export interface FailedJob {
  id: string;
  /** A job's kind, or a mail's recipient. */
  label: string;
  error: string;
  attempts: number;
  /** Null while it is still being tried. */
  gaveUpAt: string | null;
}

export interface FailedJobs {
  entries: FailedJob[];
  count: number;
}

/** A payload can hold a link that signs someone in, so only a mail's recipient is returned from it. */
export async function readFailedJobs(
  { db }: Platform,
  _grant: OperatorGrant,
): Promise<{ jobs: FailedJobs; mail: FailedJobs }> {
  return { jobs: await read(db, false), mail: await read(db, true) };
}

async function read(db: Database, isMail: boolean): Promise<FailedJobs> {
  const rows = await db
    .selectFrom('jobs')
    .selectAll()
    .select(({ fn }) => fn.countAll<number>().over().as('count'))
    .where('kind', isMail ? '=' : '<>', sendMailJob.kind)
    .where('last_error', 'is not', null)
    .orderBy('created_at', 'desc')
    .limit(failuresShown)
    .execute();
  return {
    count: rows[0]?.count ?? 0,
    entries: rows.map(({ id, kind, payload, last_error, attempts, failed_at }) => ({
      id,
      label: isMail ? recipientOf(payload) : kind,
      error: withoutLinks(last_error ?? ''),
      attempts,
      gaveUpAt: failed_at,
    })),
  };
}

function recipientOf(payload: string): string {
  return sendMailJob.payload.safeParse(JSON.parse(payload)).data?.to ?? 'Unknown recipient';
}

/** A mail server may quote the link that made it refuse a message. */
function withoutLinks(error: string): string {
  return error.replace(/\b[a-z]+:\/\/\S+/gi, '[link]');
}
