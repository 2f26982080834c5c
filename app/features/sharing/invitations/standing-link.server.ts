import { randomUUID } from 'node:crypto';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { timestamp } from '~/lib/dates/time';
import { derivedToken } from '~/lib/token.server';
import { includesToken, issueToken } from '~/platform/database/link-tokens.server';
import type { Platform } from '~/platform/platform.server';
import { invitationUrl, limitInvitations, type InviteProblem } from './invite.server';

// Each owner has one family link that "Send to family" gives every time. Its token is made from the site's secret, so
// that it can be shown again while the database holds only its hash.

export function isStandingLink({ secret }: Platform, row: { id: string; token_hash: string }): boolean {
  return includesToken('invitations', [row], standingToken(secret, row.id));
}

export async function findStandingLink(
  ctx: RequestContext,
  { memorial }: Grant<'edit'>,
): Promise<string | null> {
  const rows = await ctx.db
    .selectFrom('invitations')
    .select(['id', 'token_hash'])
    .where((eb) => eb.and({ memorial_id: memorial.id, kind: 'family', created_by: ctx.account?.id ?? '' }))
    .where('ended_at', 'is', null)
    .execute();
  const standing = rows.find((row) => isStandingLink(ctx, row));
  return standing ? invitationUrl(ctx, standingToken(ctx.secret, standing.id)) : null;
}

/** Makes one the first time, and again after it has been revoked. */
export function getOrCreateStandingLink(
  ctx: RequestContext,
  grant: Grant<'edit'>,
): Promise<{ link: string } | InviteProblem> {
  return changeMemorial(ctx.db, grant, async (db) => {
    const link = await findStandingLink({ ...ctx, db }, grant);
    if (link) return { link };
    const refusal = await limitInvitations({ ...ctx, db }, grant, null);
    if (refusal) return refusal;
    const id = randomUUID();
    const row = {
      id,
      memorial_id: grant.memorial.id,
      kind: 'family',
      created_by: ctx.account?.id,
      created_at: timestamp(),
    } as const;
    return {
      link: invitationUrl(ctx, await issueToken(db, 'invitations', row, standingToken(ctx.secret, id))),
    };
  });
}

function standingToken(secret: string, invitationId: string): string {
  return derivedToken(secret, 'family-link', invitationId);
}
