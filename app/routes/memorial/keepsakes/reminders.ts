import { t } from '@lingui/core/macro';
import { data, href, redirect } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { saveReminders } from '~/features/notifications/reminders/reminders.server';
import { readForm } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/reminders';

type ActionResult = ReturnType<typeof data<string>>;

export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(
    ctx,
    params.id,
    'edit',
    href('/memorial/:id/keepsakes', params),
  );
  const problem = await saveReminders(ctx, grant, await readForm(request));
  if (problem) return data(problem, 422);
  setFlashNotice(ctx.cookies, { title: t`Reminders saved` });
  throw redirect(`${href('/memorial/:id/keepsakes', { id: grant.memorial.id })}#remembrance`);
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<string | ActionResult> {
  return submitSafely(serverAction, (message) => message || unexpectedError());
}
