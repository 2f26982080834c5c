import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { textOf } from '~/lib/form';
import { submitInvitation } from './invitations/submit-invitation.server';
import { pagePasswordProblem, setPagePassword } from './page-password/page-password.server';
import type { SharingResult } from './sharing';

export async function submitSharing(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  form: FormData,
): Promise<SharingResult> {
  const intent = textOf(form, 'intent');
  if (intent === 'set-password') {
    const password = textOf(form, 'password');
    const problem = pagePasswordProblem(password);
    if (problem) return [{ form: 'password', problem }, { status: 422 }];
    await setPagePassword(ctx, grant, password);
    return [
      { form: 'password', done: t`The password is set. Everyone but the owners will be asked for it.` },
    ];
  }
  if (intent === 'remove-password') {
    await setPagePassword(ctx, grant, null);
    return [{ form: 'password', done: t`The password is removed.` }];
  }

  return submitInvitation(ctx, grant, intent, form);
}
