import { t } from '@lingui/core/macro';
import { href, redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { undrawableCharacters } from '~/features/artwork/typesetting/undrawable-characters.server';
import { isCalendarDate, todayIn } from '~/features/journal/good-days/calendar-dates';
import { namePeople } from '~/features/journal/good-days/people';
import {
  readCalendars,
  readMarkedDates,
  readTimeZone,
} from '~/features/journal/good-days/read-calendars.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isInFuture } from '~/lib/dates/partial-date';
import { textOf } from '~/lib/form';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { responseBody } from '~/platform/http/response-body.server';
import { attachmentNamed, fileNameWords } from '../print-file-name.server';
import { openPdf } from '../pdf/open-pdf.server';
import { pdfRateRefusal, pdfRefusal, withoutWords, type PdfRefusal } from '../pdf/pdf-refusal.server';
import { pdfSentCookie } from '../pdf/pdf-sent-cookie';
import { daysDocument, type PrintedDays } from './days-document';
import { firstPrintedDate } from './printed-period';

/** It has no preview, so no day is kept in memory once the PDF is sent. A refusal returns to the calendar. */
export async function sendDaysPdf(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  request: Request,
): Promise<Response> {
  const printed = await readPrintedDays(ctx, grant, new URL(request.url).searchParams);
  const headers = new Headers({
    'Cache-Control': 'private, no-store',
    'Content-Type': 'application/pdf',
    'Content-Disposition': attachmentNamed(`${fileNameWords().goodDays}-${printed.until}.pdf`),
  });
  if (request.method === 'HEAD') return new Response(null, { headers });

  const refuse = (refusal: PdfRefusal): Response => {
    setFlashNotice(ctx.cookies, { ...refusal, tone: 'error' });
    return redirect(`${href('/memorial/:id/good-days', { id: grant.memorial.id })}#print`);
  };
  const limited = await pdfRateRefusal(ctx);
  if (limited) return refuse(limited);
  try {
    const pdf = await openPdf(ctx, grant, daysDocument(printed), request.signal).catch(withoutWords);
    ctx.cookies.add(`${pdfSentCookie}=1; Path=/; Max-Age=60; SameSite=Lax`);
    headers.set('Content-Length', String(pdf.bytes));
    return new Response(responseBody(pdf.content, request), { headers });
  } catch (error) {
    // The usual advice, to use fewer photos, does not apply.
    return refuse({ title: pdfRefusal(error).title, description: t`Please try again in a few minutes` });
  }
}

async function readPrintedDays(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  query: URLSearchParams,
): Promise<PrintedDays> {
  const asked = textOf(query, 'until');
  const until =
    isCalendarDate(asked) && !isInFuture(asked, new Date()) ? asked : await usualLastDate(ctx, grant);
  const calendars = await readCalendars(ctx, grant, [[firstPrintedDate(until), until]]);
  const people = namePeople(calendars).filter(({ days }) => days.length > 0);
  const words = people.flatMap(({ name, days }) => [
    name,
    ...days.flatMap(({ note, ticks }) => [note, ...ticks]),
  ]);
  return {
    pet: grant.memorial,
    people,
    until,
    paper: query.get('paper') === 'a4' ? 'a4' : 'letter',
    hasUndrawable: (await undrawableCharacters([grant.memorial.name, ...words].join(' '))).length > 0,
  };
}

async function usualLastDate(ctx: RequestContext, grant: Grant<'edit'>): Promise<string> {
  const today = todayIn((await readTimeZone(ctx, grant)).timeZone);
  const lastMarked = (await readMarkedDates(ctx.db, grant)).at(-1) ?? today;
  return grant.memorial.phase === 'living' && today > lastMarked ? today : lastMarked;
}
