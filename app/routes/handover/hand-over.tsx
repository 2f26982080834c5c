import { data, href, redirect } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import type { GivingReply } from '~/features/sharing/handover/giving/giving';
import { submitGiving } from '~/features/sharing/handover/giving/submit-giving.server';
import { readForm } from '~/lib/form';
import type { Route } from './+types/hand-over';

type ActionResult = ReturnType<typeof data<GivingReply>>;

export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const here = href('/memorial/:id/hand-over', params);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'invite', here);
  const refusal = await submitGiving(ctx, grant, await readForm(request));
  if (refusal) return data(...refusal);
  throw redirect(here);
}
