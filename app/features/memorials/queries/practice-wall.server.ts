import { sql, type SelectQueryBuilder } from 'kysely';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

// A practice's wall is the one list that names pets whose pages are not public, so it gives no more of them than
// their families agreed to.

export interface WallRow {
  /** Stands for the entry in a manager's form. It leads nowhere else. */
  key: string;
  name: string;
  species: string;
  theme: string;
  birthYear: string | null;
  deathYear: string | null;
  isHidden: 0 | 1;
  /** Null unless the page is public. */
  publicId: string | null;
}

type Chosen = SelectQueryBuilder<Tables, 'memorials' | 'practice_credits' | 'practices', object>;
export type WallRows = SelectQueryBuilder<Tables, 'memorials' | 'practice_credits' | 'practices', WallRow>;

/** What visitors see of a practice's wall, from the latest to join it. */
export function visibleWallEntries(db: Database, practiceId: string): WallRows {
  return managedWallEntries(db, practiceId).where('hidden_from_wall', '=', 0);
}

/** The same with those that the practice has taken off, which its managers can put back. */
export function managedWallEntries(db: Database, practiceId: string): WallRows {
  return chosenForWall(db, practiceId)
    .select([
      'wall_key as key',
      'memorials.name',
      'species',
      'theme',
      'hidden_from_wall as isHidden',
      sql<string | null>`substr(birth_date, 1, 4)`.as('birthYear'),
      sql<string | null>`substr(death_date, 1, 4)`.as('deathYear'),
      sql<string | null>`case when privacy = 'public' then memorials.id end`.as('publicId'),
    ])
    .orderBy('on_wall_since', 'desc')
    .orderBy('wall_key')
    .$castTo<WallRow>();
}

/** The memorials on a wall that anyone may visit. */
export function publicWallMemorials(db: Database, practiceId: string): Chosen {
  return chosenForWall(db, practiceId).where('privacy', '=', 'public');
}

function chosenForWall(db: Database, practiceId: string): Chosen {
  return db
    .selectFrom('practice_credits')
    .innerJoin('practices', 'practices.id', 'practice_credits.practice_id')
    .innerJoin('memorials', 'memorials.id', 'practice_credits.memorial_id')
    .where('practice_credits.practice_id', '=', practiceId)
    .where('on_wall_since', 'is not', null)
    .where('has_wall', '=', 1)
    .where('suspended_at', 'is', null)
    .where('published_at', 'is not', null)
    .where('deleted_at', 'is', null)
    .where('taken_down', '=', 0)
    .where('phase', '=', 'memorial');
}
