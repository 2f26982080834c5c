import { sql, type RawBuilder } from 'kysely';
import { mediaItemFrom, type MediaRow } from '~/features/media/media-item-from-row.server';
import { picturesAmong, unveiledPicturesSql } from '~/features/media/queries/visible-media.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Memorial } from '~/features/memorials/memorial';
import { today } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import type { OmittedPictureCounts } from '../life/life-view';
import { spreadDates, type YearSpan } from './spread-dates';
import type { DatedPicture } from './timeline';

export const showAllPicturesUpTo = 12;

/** Dates sort as text. A partial date with this suffix sorts after every date within it. */
const endOfPeriodSuffix = '-99';

/**
 * Selects pictures from the pet's lifetime: all of them if there are few, otherwise a few from each year.
 * Every step is a seek in the `media_timeline` index, so the cost grows with the years and not with the
 * album.
 */
export async function selectTimelinePictures(
  { db }: Platform,
  grant: Grant<'view'>,
): Promise<DatedPicture[]> {
  const { from, to, notBeforeBirth } = boundsOf(grant.memorial);
  const pictures = sql`${unveiledPicturesSql(grant)} and ${notBeforeBirth}`;

  const few = await sql<MediaRow>`
    select * from ${pictures} and dated >= ${from} and dated <= ${to}
    order by dated, id limit ${sql.lit(showAllPicturesUpTo + 1)}`.execute(db);
  if (few.rows.length <= showAllPicturesUpTo) return inOrder(few.rows);

  const yearEnd = sql`(substr(years.opening, 1, 4) || ${sql.lit(endOfPeriodSuffix)})`;
  const years = await sql<YearSpan>`
    with recursive years (opening) as (
      select (select dated from ${pictures} and dated >= ${from} order by dated limit 1)
      union all
      select (select dated from ${pictures} and dated > ${yearEnd} order by dated limit 1)
      from years where opening <= ${to}
    )
    select opening as "first", (
      select dated from ${pictures} and dated <= case when ${yearEnd} < ${to} then ${yearEnd} else ${to} end
      order by dated desc limit 1
    ) as "last"
    from years where opening <= ${to} order by opening`.execute(db);
  if (years.rows.length === 0) return [];

  const dates = spreadDates(years.rows).map((date) => sql`(${date})`);
  const chosenIds = sql<string>`(
    with wanted (since) as (values ${sql.join(dates)})
    select (select id from ${pictures} and dated >= wanted.since order by dated, id limit 1) from wanted
  )`;
  return inOrder(await picturesAmong(db, grant, chosenIds).selectAll().execute());
}

export async function countOmittedPictures(
  { db }: Platform,
  grant: Grant<'edit'>,
): Promise<OmittedPictureCounts> {
  const { from, to, notBeforeBirth } = boundsOf(grant.memorial);
  const { rows } = await sql<OmittedPictureCounts>`
    select count(case when dated is null then 1 end) as undated,
      count(case when not (dated >= ${from} and dated <= ${to} and ${notBeforeBirth}) then 1 end) as outside
    from ${unveiledPicturesSql(grant)}`.execute(db);
  return rows[0] ?? { undated: 0, outside: 0 };
}

/** A picture dated only "2010" sorts before a birth in March 2010, yet may well be from after it. */
function boundsOf({ birthDate, passingDate }: Memorial): {
  from: string;
  to: string;
  notBeforeBirth: RawBuilder<unknown>;
} {
  const birth = birthDate ?? '0000';
  return {
    from: birth.slice(0, 4),
    to: (passingDate ?? today().slice(0, 7)) + endOfPeriodSuffix,
    notBeforeBirth: sql`dated >= substr(${birth}, 1, length(dated))`,
  };
}

function inOrder(rows: MediaRow[]): DatedPicture[] {
  const key = (row: MediaRow): string => `${row.dated ?? ''} ${row.taken_on ?? ''}`;
  return rows
    .sort((a, b) => key(a).localeCompare(key(b)) || a.position - b.position)
    .flatMap((row) => (row.dated ? { ...mediaItemFrom(row), dated: row.dated } : []));
}
