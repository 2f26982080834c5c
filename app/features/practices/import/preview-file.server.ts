import { ph, plural, t } from '@lingui/core/macro';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { checkDate } from '~/features/memorials/fields/check-date';
import { hour, second } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { megabytes } from '~/platform/heavy-work/budget.server';
import {
  AbandonedError,
  OutOfMemoryError,
  QueueFullError,
  TaskTimeoutError,
} from '~/platform/heavy-work/errors';
import { forDownload } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, tooManyRequests } from '~/platform/rate-limit.server';
import type readPetFileTask from './file/read-pet-file.task';
import { roles, type Choices } from './file/reading';
import { holdFile } from './hold-file.server';
import { readingsAnHour } from './limits';
import { offerPets } from './offer-pets.server';
import type { Preview } from './preview';
import { busy, refusal, type Refusal } from './refusal';

const readingLimit = { name: 'practice-import-read', allowed: readingsAnHour, within: hour };

/** Says what would be made from the file in this request. It stores nothing. */
export async function previewFile(
  { db }: Platform,
  { practice, account }: StaffGrant,
  request: Request,
): Promise<{ preview: Preview } | Refusal> {
  const limited = await recordAttempt(db, readingLimit, account.id);
  if (limited)
    return refusal(
      plural(
        { count: readingsAnHour },
        { other: `Files can be read # times an hour. Please try again in ${ph({ wait: limited.wait })}.` },
      ),
      tooManyRequests(limited),
    );

  return holdFile(request, async (bytes, fields) => {
    const from = checkDate(textOf(fields, 'from'), new Date());
    const reading = await runTask<typeof readPetFileTask>(
      forDownload(practice.id, request.signal),
      { name: 'read-pet-file', memory: megabytes(100) + 3 * bytes.length, timeLimit: 30 * second },
      bytes,
      choicesIn(fields, from.problem ? undefined : (from.date ?? '')),
      Date.now(),
    ).catch(refusalFor);
    if ('message' in reading) return reading;
    if ('refusal' in reading) return refusal(reading.refusal);
    const found = reading.found && (await offerPets(db, practice.id, reading.found));
    const unreadFrom = from.problem ? { text: textOf(fields, 'from'), problem: from.problem } : null;
    return { preview: { ...reading, found, unreadFrom } };
  });
}

function choicesIn(fields: FormData, from: string | undefined): Choices {
  const columns = roles.flatMap((role) => {
    // eslint-disable-next-line lingui/no-unlocalized-strings -- A key, which no one reads.
    const value = textOf(fields, `column.${role}`);
    return /^(?:none|\d{1,4})$/.test(value) ? [[role, value === 'none' ? null : Number(value)] as const] : [];
  });
  // A date that was only suggested is suggested afresh, since a correction can change the file's latest death.
  const isChosen = fields.has('from') && from !== fields.get('suggestedFrom');
  return {
    layout: textOf(fields, 'layout'),
    columns: Object.fromEntries(columns),
    order: (['day', 'month'] as const).find((order) => order === fields.get('order')),
    // It was said of one column, and does not carry over to another.
    allDied: fields.has('allDied') && fields.get('allDied') === fields.get('column.passing'),
    from: isChosen ? from : undefined,
  };
}

function refusalFor(error: unknown): Refusal {
  if (error instanceof QueueFullError || error instanceof AbandonedError) return busy();
  if (error instanceof TaskTimeoutError || error instanceof OutOfMemoryError)
    return refusal(
      t`This file is more than this site can read at once. Please export only the animals that have died.`,
    );
  throw error;
}
