import { z } from 'zod';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import type { BookChoices } from './book-choices';

const picks = z.record(z.string(), z.boolean()).default(() => ({}));
const choicesSchema = z.object({ photos: picks, memories: picks });

export async function readBookChoices(db: Database, { memorial }: ReadGrant): Promise<BookChoices> {
  const row = await db
    .selectFrom('books')
    .select('choices')
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();
  return choicesSchema.parse(JSON.parse(row?.choices ?? '{}'));
}

export async function writeBookChoices(
  transaction: Database,
  { id }: LockedMemorial,
  bookChoices: BookChoices,
): Promise<void> {
  const choices = JSON.stringify(bookChoices);
  await transaction
    .insertInto('books')
    .values({ memorial_id: id, choices })
    .onConflict((conflict) => conflict.column('memorial_id').doUpdateSet({ choices }))
    .execute();
}
