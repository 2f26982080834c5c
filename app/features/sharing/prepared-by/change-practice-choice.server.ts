import { randomUUID } from 'node:crypto';
import { t } from '@lingui/core/macro';
import { sql, type UpdateObject } from 'kysely';
import { data } from 'react-router';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { timestamp } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { PracticeChoices, PreparedByReply } from './prepared-by';
import { readPracticeChoices } from './read-practice-choices.server';

type Columns = UpdateObject<Tables, 'practice_credits'>;

function changedMeanwhile(): string {
  return t`Something changed while this screen was open, so nothing was saved. Please read it again, and then choose.`;
}

/** Turns one choice on or off, and leaves the other as it is. */
export function changePracticeChoice(
  db: Database,
  grant: Grant<'creditPractice'>,
  form: FormData,
): Promise<PreparedByReply> {
  const choice = textOf(form, 'choice');
  const turn = textOf(form, 'turn');
  if ((choice !== 'credit' && choice !== 'wall') || (turn !== 'on' && turn !== 'off'))
    throw data(t`Please choose again.`, 400);

  return changeMemorial(db, grant, async (transaction, locked) => {
    const choices = await readPracticeChoices(transaction, grant);
    if (!choices) throw data(null, 404);
    const columns = turn === 'off' ? turnedOff[choice] : turnedOn(choice, form, choices, locked);
    if (!columns) return { choice, problem: changedMeanwhile() };
    await transaction
      .updateTable('practice_credits')
      .set(columns)
      .where('memorial_id', '=', locked.id)
      .execute();
    return { choice };
  });
}

const turnedOff = {
  credit: { is_shown: 0, agreed_name: '' },
  wall: { on_wall_since: null },
} satisfies Record<PreparedByReply['choice'], Columns>;

/** Null unless the name and the audience are still those that the owner was shown. */
function turnedOn(
  choice: PreparedByReply['choice'],
  form: FormData,
  { practice }: PracticeChoices,
  locked: LockedMemorial,
): Columns | null {
  if (practice?.name !== textOf(form, 'practiceName') || locked.privacy !== textOf(form, 'privacy'))
    return null;
  if (choice === 'credit') return { is_shown: 1, agreed_name: practice.name };
  if (locked.phase === 'living') return null;
  return {
    on_wall_since: sql`coalesce(on_wall_since, ${timestamp()})`,
    wall_key: sql`coalesce(wall_key, ${randomUUID()})`,
  };
}
