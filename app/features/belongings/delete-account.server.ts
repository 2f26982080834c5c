import type { Account } from '~/features/accounts/account';
import type { Refusal } from '~/features/accounts/refusal';
import { dropResetLinks } from '~/features/accounts/reset-links.server';
import { endSession } from '~/features/accounts/session.server';
import { checkCurrentPassword } from '~/features/accounts/settings/check-password.server';
import type { Visit } from '~/features/accounts/visit.server';
import { eraseMemorial } from '~/features/erasing/erase-memorial.server';
import { removeMemories } from '~/features/tributes/remove-memories.server';
import { textOf } from '~/lib/form';
import type { Belongings } from './belongings';
import { lockBelongings } from './lock-belongings.server';

export async function belongingsOf({ db }: Visit, { id }: Account): Promise<Belongings> {
  const memorials = await db
    .selectFrom('memorials')
    .select(['id', 'name', 'published_at', 'deleted_at'])
    .where('owner_id', '=', id)
    .orderBy('created_at')
    .execute();
  const { count } = await db
    .selectFrom('memories')
    .innerJoin('memorials', 'memorials.id', 'memories.memorial_id')
    .select((eb) => eb.fn.countAll().as('count'))
    .where('writer', '=', `account:${id}`)
    .where('owner_id', '!=', id)
    .executeTakeFirstOrThrow();
  return {
    memorials: memorials.map((row) => ({
      id: row.id,
      name: row.name,
      state: row.deleted_at ? 'deleted' : row.published_at ? 'published' : 'draft',
    })),
    memoriesElsewhere: Number(count),
  };
}

export async function deleteAccount(visit: Visit, account: Account, form: FormData): Promise<Refusal | null> {
  if (!form.has('understood')) {
    return { field: 'understood', message: 'Please check the box to say that you understand.' };
  }
  // A guest has no password to give.
  const formError = account.isGuest
    ? null
    : await checkCurrentPassword(visit, account, textOf(form, 'currentPassword'));
  if (formError) return formError;

  await visit.db.transaction().execute(async (trx) => {
    if (!(await lockBelongings(trx, account.id))) return;
    const memorials = await trx
      .selectFrom('memorials')
      .select('id')
      .where('owner_id', '=', account.id)
      .execute();
    for (const { id } of memorials) await eraseMemorial(trx, id);
    await removeMemories(trx, { writer: `account:${account.id}` });
    await dropResetLinks(trx, account.id);
    await trx.deleteFrom('users').where('id', '=', account.id).execute();
  });
  await endSession(visit);
  return null;
}
