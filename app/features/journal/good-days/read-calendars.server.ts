import type { SelectQueryBuilder } from 'kysely';
import { firstNameOf } from '~/features/accounts/account';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { dayFromRow } from './day-rows.server';
import type { Calendar } from './good-days';

/** Only owners and co-owners hold either. */
export type GoodDaysGrant = Grant<'edit'> | Grant<'download'>;

type Period = [from: string, to: string];

/** A memorial that has no days has no calendar. */
export async function isCalendarOpen(db: Database, grant: GoodDaysGrant): Promise<boolean> {
  return grant.memorial.phase === 'living' || hasGoodDays(db, grant);
}

/** Whether anyone has marked a day. */
export async function hasGoodDays(db: Database, grant: GoodDaysGrant): Promise<boolean> {
  return (await daysOf(db, grant).select('date').limit(1).executeTakeFirst()) !== undefined;
}

/** Each date that anyone has marked, oldest first. */
export async function readMarkedDates(db: Database, grant: GoodDaysGrant): Promise<string[]> {
  const rows = await daysOf(db, grant).select('date').distinct().orderBy('date').execute();
  return rows.map(({ date }) => date);
}

/** Everyone who has marked a day, in the order that they began. With `periods`, only their days within those. */
export async function readCalendars(
  { db, account }: Pick<RequestContext, 'db' | 'account'>,
  grant: GoodDaysGrant,
  periods?: Period[],
): Promise<Calendar[]> {
  const { memorial } = grant;
  const people = await db
    .selectFrom('good_day_calendars as calendar')
    .leftJoin('users', 'users.id', 'calendar.user_id')
    .leftJoin('co_owners', (join) =>
      join
        .onRef('co_owners.user_id', '=', 'calendar.user_id')
        .onRef('co_owners.memorial_id', '=', 'calendar.memorial_id'),
    )
    .select([
      'calendar.id',
      'calendar.user_id',
      'imported_name',
      'users.name',
      'co_owners.user_id as co_owner',
    ])
    .where('calendar.memorial_id', '=', memorial.id)
    .where((eb) =>
      eb.exists(eb.selectFrom('good_days').select('date').whereRef('calendar_id', '=', 'calendar.id')),
    )
    .orderBy('calendar.created_at')
    .orderBy('calendar.id')
    .execute();
  const days = await daysOf(db, grant)
    .selectAll()
    .where((eb) => (periods ? eb.or(periods.map(([from, to]) => eb.between('date', from, to))) : eb.and([])))
    .orderBy('date')
    .execute();
  return people.map(({ id, user_id, imported_name, name, co_owner }) => ({
    id,
    firstName: firstNameOf(name ?? '') || imported_name,
    role: user_id === memorial.ownerId ? 'owner' : co_owner ? 'co-owner' : 'former',
    isMine: user_id === account?.id,
    days: days.filter(({ calendar_id }) => calendar_id === id).map(dayFromRow),
  }));
}

/** The viewer's zone when they last saved. Failing that, another owner's is the best guess. */
export async function readTimeZone(
  { db, account }: RequestContext,
  { memorial }: GoodDaysGrant,
): Promise<{ timeZone: string; isGuess: boolean }> {
  const rows = await db
    .selectFrom('good_day_calendars')
    .select(['user_id', 'time_zone'])
    .where('memorial_id', '=', memorial.id)
    .where('time_zone', 'is not', null)
    .orderBy('created_at')
    .execute();
  const own = rows.find(({ user_id }) => user_id === account?.id);
  return { timeZone: (own ?? rows[0])?.time_zone ?? 'UTC', isGuess: !own };
}

export function daysOf(
  db: Database,
  { memorial }: GoodDaysGrant,
): SelectQueryBuilder<Tables, 'good_days', object> {
  const calendars = db.selectFrom('good_day_calendars').select('id').where('memorial_id', '=', memorial.id);
  return db.selectFrom('good_days').where('calendar_id', 'in', calendars);
}
