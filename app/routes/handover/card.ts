import { href, redirect } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { sendHandoverCards } from '~/features/keepsakes/print/handover/send-handover-cards.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { findOpenHandover } from '~/features/sharing/handover/giving/read-offer.server';
import type { Route } from './+types/card';

export async function loader({ params, request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const backTo = href('/memorial/:id/hand-over', params);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'invite', backTo);
  const handover = await findOpenHandover(ctx.db, grant);
  if (!handover) return redirect(backTo);
  const paper = new URL(request.url).searchParams.get('paper') === 'a4' ? 'a4' : 'letter';
  return sendHandoverCards(ctx, request, [{ grant, handover }], { paper, backTo });
}
