import { favoriteKinds, type FavoriteKind } from '~/features/memorials/life/favorites';
import { readLife } from '~/features/memorials/life/life-row.server';
import { cleanLine } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import type { GoodDaysGrant } from '../read-calendars.server';
import type { Thing } from './thing';

export interface Things {
  /** What can be ticked: the page's favorites, then the owners' own. */
  listed: Thing[];
  /** Favorites of the page that were taken off the list. */
  removedFavorites: string[];
}

export async function readThings(db: Database, grant: GoodDaysGrant): Promise<Things> {
  const { favorites } = await readLife(db, grant);
  const rows = await db
    .selectFrom('good_day_things')
    .select(['label', 'is_listed'])
    .where('memorial_id', '=', grant.memorial.id)
    .orderBy('position')
    .orderBy('label')
    .execute();

  const all = new Map<string, FavoriteKind | null>();
  for (const kind of favoriteKinds) if (favorites[kind]) all.set(cleanLine(favorites[kind]), kind);
  for (const { label, is_listed } of rows) if (is_listed && !all.has(label)) all.set(label, null);
  const removedFavorites = rows.flatMap(({ label, is_listed }) =>
    !is_listed && all.has(label) ? label : [],
  );
  return {
    listed: [...all].flatMap(([label, favorite]) =>
      removedFavorites.includes(label) ? [] : { label, favorite },
    ),
    removedFavorites,
  };
}
