import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import { minute, timestamp } from '~/lib/dates/time';
import { readClockJump } from '~/platform/clock/steady-time.server';
import { readRecurringJobs, type Stall } from '~/platform/jobs/read-recurring-jobs.server';
import type { Platform } from '~/platform/platform.server';

const smallestJumpShown = 15 * minute;

const stallWords: Record<Stall['reason'], string> = {
  overdue: 'has been due since',
  'far-off': 'is not due until',
  running: 'has been running since',
  failing: 'did not finish its last run, and is tried again on',
};

export interface RecurringWork {
  warnings: string[];
}

export async function readRecurringWork({ db }: Platform, _grant: OperatorGrant): Promise<RecurringWork> {
  const stalls = (await readRecurringJobs(db)).map(
    ({ kind, stall }) => stall && `The ${kind} job ${stallWords[stall.reason]} ${inUtc(stall.time)}.`,
  );
  const warnings = [describeClock(await readClockJump(db)), ...stalls];
  return { warnings: warnings.filter((warning) => warning !== null) };
}

function describeClock(jump: number): string | null {
  if (Math.abs(jump) < smallestJumpShown) return null;
  return jump > 0
    ? `This server’s clock has jumped ahead, or the site was switched off for a while. Erasing waits until the new time has held. Check that it is now ${inUtc(timestamp())}.`
    : `This server’s clock has gone back. Check that it is now ${inUtc(timestamp())}.`;
}

function inUtc(time: string): string {
  const format = new Intl.DateTimeFormat('en-US', {
    dateStyle: 'medium',
    timeStyle: 'long',
    timeZone: 'UTC',
  });
  return format.format(new Date(time));
}
