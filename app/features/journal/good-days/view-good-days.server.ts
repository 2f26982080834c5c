import { firstNameOf } from '~/features/accounts/account';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { sharePath } from '~/features/memorials/memorial';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import { earliestDay, isInFuture, latestDay } from '~/lib/dates/partial-date';
import { timestamp } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { addDays, isCalendarDate, monthOf, startOfWeek, todayIn } from './calendar-dates';
import { canErase } from './erase-calendar.server';
import type { GoodDaysView } from './good-days-view';
import { readCalendars, readMarkedDates, readTimeZone } from './read-calendars.server';
import { readThings } from './things/read-things.server';
import { suggestedThings } from './things/suggestions';

/** The query may name a `day` to open, or a `month` to show. */
export async function viewGoodDays(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  query: URLSearchParams,
): Promise<GoodDaysView> {
  const { memorial } = grant;
  const { name, species, phase } = memorial;
  const readAt = timestamp();
  const today = todayIn((await readTimeZone(ctx, grant)).timeZone);
  const marked = await readMarkedDates(ctx.db, grant);

  const openDate = begunDate(textOf(query, 'day'));
  const lastMarked = phase === 'memorial' ? marked.at(-1) : undefined;
  const shownDate = openDate ?? begunDate(`${textOf(query, 'month')}-01`) ?? lastMarked;
  const dates = [shownDate ?? today, addDays(today, -2), addDays(today, 2)];
  const calendars = await readCalendars(
    ctx,
    grant,
    dates.map(monthOf).map((month) => [earliestDay(month), latestDay(month)]),
  );

  const { listed, removedFavorites } = await readThings(ctx.db, grant);
  return {
    memorialId: memorial.id,
    viewPath: sharePath(memorial),
    pet: { name, species },
    pagePhase: phase,
    pageTheme: memorial.theme,
    viewer: {
      id: ctx.account?.id ?? '',
      firstName: firstNameOf(ctx.account?.name ?? ''),
      role: grant.can('own') ? 'owner' : 'co-owner',
    },
    readAt,
    today,
    month: shownDate ? monthOf(shownDate) : null,
    openDate,
    calendars: calendars.map((calendar) => ({ ...calendar, canErase: canErase(grant, calendar) })),
    markedWeeks: [...new Map(marked.map((date) => [startOfWeek(date), date])).values()],
    firstMarked: marked[0] ?? null,
    things: listed,
    suggestions: [...removedFavorites, ...suggestedThings[animalKindOf(species)]],
  };
}

function begunDate(text: string): string | null {
  return isCalendarDate(text) && !isInFuture(text, new Date()) ? text : null;
}
