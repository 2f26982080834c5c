import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { occasionDate, occasions } from '~/features/memorials/remembrance-days';
import { urlFromName } from '~/features/memorials/urls/url-from-name.server';
import type { Platform } from '~/platform/platform.server';

/** An iCalendar file of yearly all-day events. They set no alarm, so that no one is startled by one. */
export async function calendarFile(
  { baseUrl, config }: Platform,
  { memorial }: Grant<'edit'>,
): Promise<Response> {
  if (memorial.phase === 'living') return new Response(t`This page has no calendar file.`, { status: 404 });
  const { default: createCalendar } = await import('ical-generator');
  // eslint-disable-next-line lingui/no-unlocalized-strings -- Only calendar programs read it.
  const calendar = createCalendar({ prodId: { company: config.SITE_NAME, product: 'Remembrance days' } });
  const url = `${baseUrl}${href('/memorial/:id', { id: memorial.id })}`;

  for (const occasion of occasions) {
    const date = occasionDate(memorial, occasion);
    if (!date) continue;
    calendar.createEvent({
      id: `${occasion}-${memorial.id}@pawlight`,
      sequence: memorial.revision,
      start: new Date(`${date}T00:00:00Z`),
      allDay: true,
      // A plain yearly rule skips three years in four for February 29.
      repeating: date.endsWith('02-29') ? 'RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=-1' : 'RRULE:FREQ=YEARLY',
      summary:
        occasion === 'birthday'
          ? t`${{ petName: memorial.name }}'s birthday`
          : t`Remembering ${{ petName: memorial.name }}`,
      description: url,
      url,
    });
  }

  if (calendar.length() === 0) {
    return new Response(t`A calendar needs a birth or passing date with its day and month.`, { status: 404 });
  }
  return new Response(`${calendar.toString()}\r\n`, {
    headers: {
      'Content-Type': 'text/calendar; charset=utf-8',
      'Content-Disposition': `attachment; filename="${urlFromName(memorial.name)}.ics"`,
    },
  });
}
