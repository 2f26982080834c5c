import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { formatDay } from '~/lib/dates/format-day';
import { moodLabels, type MarkedDay } from '~/features/journal/good-days/good-days';
import { namePeople, type Person } from '~/features/journal/good-days/people';
import { readCalendars } from '~/features/journal/good-days/read-calendars.server';
import { readThings } from '~/features/journal/good-days/things/read-things.server';
import type { ExportGrant } from '../build-export.server';
import type { ZipPlan } from '../zip-plan.server';
import { goodDaysFileName, goodDaysFormat, goodDaysVersion, type GoodDaysExport } from './good-days-format';
import { thingLabel } from '~/features/journal/good-days/things/thing-label';

/** Only for the complete form. A calendar that was never used adds nothing. */
export async function addGoodDaysToZip(
  ctx: RequestContext,
  zip: ZipPlan,
  folder: string,
  grant: ExportGrant,
): Promise<void> {
  const calendars = await readCalendars(ctx, grant);
  const { listed, removedFavorites } = await readThings(ctx.db, grant);
  const things = listed.flatMap(({ label, favorite }) => (favorite ? [] : label));
  if (calendars.length + things.length + removedFavorites.length === 0) return;

  await zip.addJson(folder + goodDaysFileName, {
    format: goodDaysFormat,
    version: goodDaysVersion,
    things,
    removedFavorites,
    people: calendars.map(({ firstName, isMine, days }) => ({ name: firstName, isDownloader: isMine, days })),
  } satisfies GoodDaysExport);
  if (calendars.length > 0)
    await zip.add(`${folder}good-days.txt`, [readableDays(grant.memorial.name, namePeople(calendars))]);
}

/** The byte-order mark and the line ends are for older Notepads. */
function readableDays(petName: string, people: Person[]): string {
  const byDate = new Map<string, string[]>();
  for (const { name, days } of people)
    for (const day of days) byDate.set(day.date, [...(byDate.get(day.date) ?? []), ...linesOf(name, day)]);
  const lines = [...byDate.keys()]
    .sort()
    .flatMap((date) => ['', formatDay(date, 'full'), ...(byDate.get(date) ?? [])]);
  return ['\ufeff' + t`Good days: ${petName}`, ...lines, ''].join('\r\n');
}

function linesOf(name: string, { mood, note, ticks }: MarkedDay): string[] {
  return [
    mood ? `  ${name}: ${moodLabels()[mood]}` : `  ${name}`,
    ...ticks.map((label) => `    ✓ ${thingLabel(label)}`),
    ...(note ? note.split('\n').map((line) => `    ${line}`) : []),
  ];
}
