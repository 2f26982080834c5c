import { t } from '@lingui/core/macro';
import { data, redirect } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { setEmailPaused } from '~/features/notifications/pause-emails.server';
import { setWantsNews } from '~/features/notifications/subscription.server';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/emails';

type ActionResult = ReturnType<typeof data<string>>;

export function loader(): Response {
  return redirect('/account');
}

export async function action({ request, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const account = requireAccount(ctx, '/account');
  const form = await readForm(request);
  const choice = textOf(form, form.has('paused') ? 'paused' : 'wanted');
  if (choice !== 'yes' && choice !== 'no')
    return data(t`Please choose whether these emails are on or off.`, 422);
  const yes = choice === 'yes';
  if (form.has('paused')) {
    await setEmailPaused(ctx, account.id, yes);
    setFlashNotice(ctx.cookies, { title: yes ? t`All email is paused` : t`Email is no longer paused` });
  } else {
    await setWantsNews(ctx, account.id, yes);
    setFlashNotice(ctx.cookies, { title: yes ? t`These emails are on` : t`These emails are off` });
  }
  throw redirect('/account');
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<string | ActionResult> {
  return submitSafely(serverAction, (message) => message || unexpectedError());
}
