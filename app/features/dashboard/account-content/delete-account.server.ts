import { t } from '@lingui/core/macro';
import type { Account } from '~/features/accounts/account';
import type { FormError } from '~/features/accounts/forms/form-error';
import { deleteResetLinks } from '~/features/accounts/passwords/reset-links.server';
import { afterLeaving } from '~/features/accounts/practices/after-leaving';
import { findWorkplace } from '~/features/accounts/practices/find-workplace.server';
import { leavePractice } from '~/features/accounts/practices/leave-practice.server';
import { listStaff } from '~/features/accounts/practices/list-staff.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { endSession } from '~/features/accounts/session/session.server';
import { checkCurrentPassword } from '~/features/accounts/settings/check-password.server';
import { eraseMemorial } from '~/features/editor/delete/erase-memorial.server';
import { hasMarkedDays } from '~/features/journal/good-days/account-days.server';
import { countLetters } from '~/features/journal/letters/account-letters.server';
import { eraseLetters } from '~/features/journal/letters/erase-letters.server';
import { reassignAdditions } from '~/features/media/album/own-additions/own-additions.server';
import { authorizeRow } from '~/features/memorials/access/authorize.server';
import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { memoriesWrittenBy } from '~/features/memorials/queries/visible-memories.server';
import { removeAccountFollows } from '~/features/notifications/followers/follower-access.server';
import { readOfferStatuses } from '~/features/sharing/handover/giving/given-pages.server';
import { isLinkWorking } from '~/features/sharing/handover/giving/giving';
import { endInvitationsMadeBy } from '~/features/sharing/invitations/invitees.server';
import { removeAccountMemories } from '~/features/tributes/memories/account-memories.server';
import { textOf } from '~/lib/form';
import type { AccountContent } from './account-content';
import { lockAccountContent } from './lock-account-content.server';

export async function readAccountContent({ db }: RequestContext, { id }: Account): Promise<AccountContent> {
  const memorials = await allOwnedMemorials(db, id)
    .select(['id', 'name', 'published_at', 'deleted_at'])
    .orderBy('created_at')
    .execute();
  const { count } = await memoriesWrittenBy(db, `account:${id}`)
    .select((eb) => eb.fn.countAll().as('count'))
    .where('memorial_id', 'not in', allOwnedMemorials(db, id).select('id'))
    .executeTakeFirstOrThrow();
  const workplace = await findWorkplace(db, id);
  return {
    memorials: memorials.map((row) => ({
      id: row.id,
      name: row.name,
      state: row.deleted_at ? 'deleted' : row.published_at ? 'published' : 'draft',
    })),
    memoriesElsewhere: Number(count),
    hasLetters: (await countLetters(db, id)) > 0,
    hasHandoverLinks: [...(await readOfferStatuses(db, id)).values()].some(isLinkWorking),
    hasGoodDays: await hasMarkedDays(db, id),
    practice: workplace && {
      name: workplace.name,
      isManager: workplace.isManager,
      afterLeaving: afterLeaving((await listStaff(db, workplace.id)).filter((member) => member.id !== id)),
    },
  };
}

export async function deleteAccount(
  ctx: RequestContext,
  account: Account,
  form: FormData,
): Promise<FormError | null> {
  if (!form.has('understood')) {
    return { field: 'understood', message: t`Please check the box to say that you understand.` };
  }
  // A guest has no password to give.
  const formError = account.isGuest
    ? null
    : await checkCurrentPassword(ctx, account, textOf(form, 'currentPassword'));
  if (formError) return formError;

  await ctx.db.transaction().execute(async (trx) => {
    await leavePractice(trx, account.id);
    if (!(await lockAccountContent(trx, account.id))) return;
    for (const row of await allOwnedMemorials(trx, account.id).selectAll().execute()) {
      const grant = authorizeRow(row, account.id, 'erase');
      if (grant) await eraseMemorial(trx, grant);
    }
    await eraseLetters(trx, { user_id: account.id });
    await removeAccountMemories(trx, account.id);
    await reassignAdditions(trx, account.id, null);
    await removeAccountFollows(trx, account.id);
    await endInvitationsMadeBy(trx, account.id);
    await deleteResetLinks(trx, account.id);
    await trx.deleteFrom('users').where('id', '=', account.id).execute();
  });
  await endSession(ctx);
  return null;
}
