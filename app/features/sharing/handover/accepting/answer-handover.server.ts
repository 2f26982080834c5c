import { randomUUID } from 'node:crypto';
import { signInNewGuest } from '~/features/accounts/guests/start-guest.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorizeRecipient } from '~/features/memorials/access/authorize.server';
import { timestamp } from '~/lib/dates/time';
import { moveMemorial } from './move-memorial.server';

/** Returns the memorial's id if it was accepted. */
export async function answerHandover(
  ctx: RequestContext,
  token: string,
  intent: string,
): Promise<string | null> {
  const found = await authorizeRecipient(ctx.db, token);
  if (found.closed) return null;
  if (intent === 'decline') {
    await ctx.db
      .updateTable('handovers')
      .set({ declined_at: timestamp() })
      .where('id', '=', found.handover.id)
      .execute();
    return null;
  }
  const owner = { id: ctx.account?.id ?? randomUUID(), isNew: !ctx.account };
  if (!(await moveMemorial(ctx.db, { ...found, isPractice: found.practice !== null }, owner))) return null;
  if (owner.isNew) await signInNewGuest(ctx, owner.id);
  return found.grant.memorial.id;
}
