import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import { hour, minute, timestamp } from '~/lib/dates/time';
import { readClockJump } from '~/platform/clock/steady-time.server';
import type { JobRow } from '~/platform/jobs/job-rows.server';
import type { Platform } from '~/platform/platform.server';

const lateAfter = 15 * minute;
const stuckAfter = 6 * hour;

export interface RecurringWork {
  warnings: string[];
}

export async function readRecurringWork({ db }: Platform, _grant: OperatorGrant): Promise<RecurringWork> {
  const rows = await db.selectFrom('jobs').selectAll().whereRef('id', '=', 'kind').orderBy('kind').execute();
  const warnings = [describeClock(await readClockJump(db)), ...rows.map(describeStall)];
  return { warnings: warnings.filter((warning) => warning !== null) };
}

function describeClock(jump: number): string | null {
  if (Math.abs(jump) < lateAfter) return null;
  return jump > 0
    ? `This server’s clock has jumped ahead, or the site was switched off for a while. Erasing is catching up slowly. Check that it is now ${inUtc(timestamp())}.`
    : `This server’s clock has gone back. Check that it is now ${inUtc(timestamp())}.`;
}

function describeStall({ kind, run_at, wait_ms, running_since, last_error }: JobRow): string | null {
  if (run_at < timestamp(-lateAfter)) return `The ${kind} job has been due since ${inUtc(run_at)}.`;
  if (run_at > timestamp(wait_ms + lateAfter)) return `The ${kind} job is not due until ${inUtc(run_at)}.`;
  if (running_since && running_since < timestamp(-stuckAfter))
    return `The ${kind} job has been running since ${inUtc(running_since)}.`;
  return last_error ? `The ${kind} job did not finish its last run.` : null;
}

function inUtc(time: string): string {
  const format = new Intl.DateTimeFormat('en-US', {
    dateStyle: 'medium',
    timeStyle: 'long',
    timeZone: 'UTC',
  });
  return format.format(new Date(time));
}
