import { isDeepStrictEqual } from 'node:util';
import type { Database } from '~/platform/database/database.server';
import type { Favorites } from './favorites';
import { blankLife, type Answers, type Life, type Milestone } from './life';

export async function readLife(db: Database, memorialId: string): Promise<Life> {
  const row = await db
    .selectFrom('lives')
    .selectAll()
    .where('memorial_id', '=', memorialId)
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

/** Call with the memorial locked, because the memorial's revision number covers this row too. */
export async function writeLife(transaction: Database, memorialId: string, life: Life): Promise<void> {
  const row = {
    story: life.story,
    homecoming: life.homecoming,
    favorites: JSON.stringify(life.favorites),
    answers: JSON.stringify(life.answers),
    milestones: JSON.stringify(life.milestones),
  };
  await transaction
    .insertInto('lives')
    .values({ memorial_id: memorialId, ...row })
    .onConflict((conflict) => conflict.column('memorial_id').doUpdateSet(row))
    .execute();
}

export async function storedLifeEquals(db: Database, memorialId: string, life: Life): Promise<boolean> {
  return isDeepStrictEqual(await readLife(db, memorialId), life);
}
