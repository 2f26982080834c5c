import { isDeepStrictEqual } from 'node:util';
import type { Selectable } from 'kysely';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { ReadOrReviewGrant } from '../access/authorize.server';
import type { LockedMemorial } from '../fields/memorial-row.server';
import type { Favorites } from './favorites';
import { blankLife, type Answers, type Life, type Milestone } from './life';

export async function readLife(db: Database, { memorial }: ReadOrReviewGrant): Promise<Life> {
  const row = await db
    .selectFrom('lives')
    .selectAll()
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();
  if (!row) return blankLife;
  return {
    story: row.story,
    homecoming: row.homecoming,
    favorites: JSON.parse(row.favorites) as Favorites,
    answers: JSON.parse(row.answers) as Answers,
    milestones: JSON.parse(row.milestones) as Milestone[],
  };
}

/** It needs the lock, because the memorial's revision number covers this row too. */
export async function writeLife(transaction: Database, locked: LockedMemorial, life: Life): Promise<void> {
  const row: Omit<Selectable<Tables['lives']>, 'memorial_id'> = {
    story: life.story,
    homecoming: life.homecoming,
    favorites: JSON.stringify(life.favorites),
    answers: JSON.stringify(life.answers),
    milestones: JSON.stringify(life.milestones),
  };
  await transaction
    .insertInto('lives')
    .values({ memorial_id: locked.id, ...row })
    .onConflict((conflict) => conflict.column('memorial_id').doUpdateSet(row))
    .execute();
}

export async function storedLifeEquals(db: Database, grant: ReadOrReviewGrant, life: Life): Promise<boolean> {
  return isDeepStrictEqual(await readLife(db, grant), life);
}
