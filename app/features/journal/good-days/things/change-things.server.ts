import { plural } from '@lingui/core/macro';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { textOf } from '~/lib/form';
import { cleanLine, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import type { Database } from '~/platform/database/database.server';
import { maxOwnThings, maxThingLength } from '../limits';
import { Refusal, refusals } from '../saving/refusals';
import { readThings } from './read-things.server';
import { thingLabel } from './thing-label';

/** `addThing` is a suggestion, and `newThing` is typed. The list is shared by all the owners, and no day is touched. */
export async function changeThings(
  transaction: Database,
  grant: Grant<'edit'>,
  form: FormData,
): Promise<void> {
  const labelIn = (name: string): string => cleanLine(textOf(form, name));
  if (form.has('removeThing')) await removeThing(transaction, grant, labelIn('removeThing'));
  for (const label of [labelIn('addThing'), labelIn('newThing')])
    if (!isBlank(label)) await addThing(transaction, grant, label);
}

async function addThing(transaction: Database, grant: Grant<'edit'>, label: string): Promise<void> {
  const { listed, removedFavorites } = await readThings(transaction, grant);
  const shown = thingLabel(label).toLowerCase();
  if (listed.some((thing) => thingLabel(thing.label).toLowerCase() === shown)) return;
  if (removedFavorites.includes(label)) return forgetThing(transaction, grant, label);

  const problem = lengthError(label, maxThingLength, (count) =>
    plural(count, { other: 'An item can be up to # characters.' }),
  );
  if (problem) throw new Refusal(problem);
  if (listed.filter(({ favorite }) => !favorite).length >= maxOwnThings)
    throw new Refusal(refusals.tooManyThings());
  await writeThing(transaction, grant, label, 1);
}

async function removeThing(transaction: Database, grant: Grant<'edit'>, label: string): Promise<void> {
  const { listed, removedFavorites } = await readThings(transaction, grant);
  const thing = listed.find((one) => one.label === label);
  if (!thing) return;
  if (!thing.favorite) return forgetThing(transaction, grant, label);

  // Rows for favorites that the page no longer has would otherwise pile up.
  await transaction
    .deleteFrom('good_day_things')
    .where((eb) => eb.and({ memorial_id: grant.memorial.id, is_listed: 0 }))
    .where('label', 'not in', [label, ...removedFavorites])
    .execute();
  await writeThing(transaction, grant, label, 0);
}

async function writeThing(
  transaction: Database,
  { memorial }: Grant<'edit'>,
  label: string,
  is_listed: 0 | 1,
): Promise<void> {
  const { last } = await transaction
    .selectFrom('good_day_things')
    .select((eb) => eb.fn.max<number | null>('position').as('last'))
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirstOrThrow();
  const values = { is_listed, position: (last ?? 0) + 1 };
  await transaction
    .insertInto('good_day_things')
    .values({ memorial_id: memorial.id, label, ...values })
    .onConflict((conflict) => conflict.columns(['memorial_id', 'label']).doUpdateSet(values))
    .execute();
}

async function forgetThing(transaction: Database, { memorial }: Grant<'edit'>, label: string): Promise<void> {
  await transaction
    .deleteFrom('good_day_things')
    .where((eb) => eb.and({ memorial_id: memorial.id, label }))
    .execute();
}
