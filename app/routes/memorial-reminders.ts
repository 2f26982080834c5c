import { data, redirect } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { requireOwnerPage } from '~/features/memorials/require-grant.server';
import { chooseReminders } from '~/features/remembrance/reminders.server';
import { readForm } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { notify } from '~/platform/http/notices.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/memorial-reminders';

type Answer = ReturnType<typeof data<string>>;

export async function action({ request, params, context }: Route.ActionArgs): Promise<Answer> {
  const visit = visitOf(context);
  const grant = await requireOwnerPage(visit, params.id, 'edit', 'keepsakes');
  const problem = await chooseReminders(visit, grant, await readForm(request));
  if (problem) return data(problem, 422);
  notify(visit.cookies, { title: 'Reminders saved' });
  throw redirect(`/memorial/${grant.memorial.id}/keepsakes#remembrance`);
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<string | Answer> {
  return submitSafely(serverAction, (message) => message || unexpectedError);
}
