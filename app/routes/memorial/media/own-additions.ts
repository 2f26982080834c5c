import { data, redirect } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { albumPath } from '~/features/media/album/album';
import {
  signOwnAdditions,
  withdrawOwnAddition,
} from '~/features/media/album/own-additions/own-additions.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/own-additions';

type ActionResult = ReturnType<typeof data<string>>;

/** Someone whose family link was revoked can still remove what they added. */
export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const form = await readForm(request);
  if (textOf(form, 'intent') === 'sign') {
    const grant = await requireDataGrant(ctx, params.id, 'addMedia');
    const problem = await signOwnAdditions(ctx, grant, textOf(form, 'name'), textOf(form, 'corrected'));
    if (problem) return data(problem, 422);
  } else {
    await withdrawOwnAddition(ctx, await requireDataGrant(ctx, params.id, 'view'), textOf(form, 'item'));
  }
  if (isScriptRequest(request)) return data('');
  throw redirect(albumPath(encodeURIComponent(params.id)), 303);
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<string | ActionResult> {
  return submitSafely(serverAction, (message) => message || unexpectedError());
}
