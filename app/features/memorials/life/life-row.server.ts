import { isDeepStrictEqual } from 'node:util';
import type { Selectable } from 'kysely';
import { replacePastedCharacters, storedUnlessEdited } from '~/lib/text/pasted-characters';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { ReadOrReviewGrant } from '../access/authorize.server';
import type { LockedMemorial } from '../fields/memorial-row.server';
import type { Favorites } from './favorites';
import { blankLife, type Answers, type Life, type Milestone } from './life';

type LifeRow = Selectable<Tables['lives']>;

export async function readLife(db: Database, { memorial }: ReadOrReviewGrant): Promise<Life> {
  const row = await findLifeRow(db, memorial.id);
  if (!row) return blankLife;
  return {
    story: replacePastedCharacters(row.story),
    homecoming: row.homecoming,
    favorites: parseWords(row.favorites) as Favorites,
    answers: parseWords(row.answers) as Answers,
    milestones: parseWords(row.milestones) as Milestone[],
  };
}

/** It needs the lock, because the memorial's revision number covers this row too. */
export async function writeLife(transaction: Database, locked: LockedMemorial, life: Life): Promise<void> {
  const stored = await findLifeRow(transaction, locked.id);
  const row: Omit<LifeRow, 'memorial_id'> = {
    story: storedUnlessEdited(stored?.story, life.story),
    homecoming: life.homecoming,
    favorites: storedJsonUnlessEdited(stored?.favorites, life.favorites),
    answers: storedJsonUnlessEdited(stored?.answers, life.answers),
    milestones: storedJsonUnlessEdited(stored?.milestones, life.milestones),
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

function parseWords(json: string): unknown {
  return JSON.parse(json, (_, value: unknown) =>
    typeof value === 'string' ? replacePastedCharacters(value) : value,
  );
}

function storedJsonUnlessEdited(stored: string | undefined, edited: unknown): string {
  const json = JSON.stringify(edited);
  return stored !== undefined && JSON.stringify(parseWords(stored)) === json ? stored : json;
}

function findLifeRow(db: Database, memorialId: string): Promise<LifeRow | undefined> {
  return db.selectFrom('lives').selectAll().where('memorial_id', '=', memorialId).executeTakeFirst();
}
