import { data, redirect } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { visitOf } from '~/features/accounts/visit.server';
import { choosePause } from '~/features/notifications/pause.server';
import { chooseNews } from '~/features/notifications/subscription.server';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { notify } from '~/platform/http/notices.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/account-emails';

type Answer = ReturnType<typeof data<string>>;

export function loader(): Response {
  return redirect('/account');
}

export async function action({ request, context }: Route.ActionArgs): Promise<Answer> {
  const visit = visitOf(context);
  const account = requireAccount(visit, '/account');
  const form = await readForm(request);
  const choice = textOf(form, form.has('paused') ? 'paused' : 'wanted');
  if (choice !== 'yes' && choice !== 'no')
    return data('Please choose whether these emails are on or off.', 422);
  const yes = choice === 'yes';
  if (form.has('paused')) {
    await choosePause(visit, account.id, yes);
    notify(visit.cookies, { title: yes ? 'All email is paused' : 'Email is no longer paused' });
  } else {
    await chooseNews(visit, account.id, yes);
    notify(visit.cookies, { title: `Emails about new memories are ${yes ? 'on' : 'off'}` });
  }
  throw redirect('/account');
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<string | Answer> {
  return submitSafely(serverAction, (message) => message || unexpectedError);
}
