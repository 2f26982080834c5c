import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Reach } from '~/features/memorials/access/privacy';
import { creatorOf, holdBackFor } from '~/features/memorials/creator.server';
import { countOwnersOnlyMemories } from '~/features/memorials/queries/visible-memories.server';
import { urlsOf } from '~/features/memorials/urls/claim-url.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { Audience } from './audience';

/** Returns a function that gives the audience of any memorial that the account manages. */
export async function audienceReader(
  platform: Platform,
  accountId: string,
): Promise<(grant: Grant<'manage'> | Grant<'edit'>) => Promise<Audience>> {
  const ownersOnly = await countOwnersOnlyMemories(platform.db, accountId);
  const holdBacks = new Map<string, Reach['holdBack']>();

  return async (grant) => {
    const { id, ownerId, phase, privacy, hasPassword, chosenGuestPosts, handoverCount } = grant.memorial;
    if (!holdBacks.has(ownerId)) holdBacks.set(ownerId, (await creatorOf(platform, grant)).holdBack);
    return {
      phase,
      privacy,
      hasPassword,
      chosenGuestPosts,
      wasHandedOver: handoverCount > 0,
      liveUrl: grant.memorial.customUrl ?? (await urlsOf(platform.db, id)).live[0] ?? null,
      hasJoinedPracticeWall: handoverCount > 0 && (await hasJoinedPracticeWall(platform.db, id)),
      holdBack: holdBacks.get(ownerId) ?? null,
      ownersOnly: ownersOnly.find((kept) => kept.id === id) ?? null,
    };
  };
}

async function hasJoinedPracticeWall(db: Database, memorialId: string): Promise<boolean> {
  const credit = await db
    .selectFrom('practice_credits')
    .select('on_wall_since')
    .where('memorial_id', '=', memorialId)
    .executeTakeFirst();
  return Boolean(credit?.on_wall_since);
}

export async function readAudience(ctx: RequestContext, grant: Grant<'edit'>): Promise<Audience> {
  return (await audienceReader(ctx, ctx.account?.id ?? ''))(grant);
}

/** The wizard replaces `phase` with the one in its form. */
export function draftAudience({ config, account }: RequestContext): Audience {
  return {
    phase: 'memorial',
    privacy: null,
    hasPassword: false,
    chosenGuestPosts: null,
    wasHandedOver: false,
    liveUrl: null,
    hasJoinedPracticeWall: false,
    holdBack: account && holdBackFor(config, account),
    ownersOnly: null,
  };
}
