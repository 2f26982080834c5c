import { resumeInvitedGuest } from '~/features/accounts/guests/invited-guest.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { noteJustAccepted } from './just-accepted.server';

/** The id of the page that a used link gave, if it is this person's. It signs in a guest whose answer was lost. */
export async function findAcceptedPage(
  ctx: RequestContext,
  { handoverId, memorialId }: { handoverId: string; memorialId: string },
): Promise<string | null> {
  if (await resumeInvitedGuest(ctx, handoverId)) noteJustAccepted(ctx.cookies, memorialId);
  // Only its owners are given these two reasons, and the page's own address explains them.
  const { grant, denial } = await authorize(ctx, memorialId, 'edit');
  return grant || denial === 'deleted' || denial === 'taken-down' ? memorialId : null;
}
