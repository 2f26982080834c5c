import { href } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { defaultTheme, type Theme } from '~/features/memorials/themes';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { findUnexpiredToken } from '~/platform/database/link-tokens.server';
import type { Platform } from '~/platform/platform.server';
import { checkFollowerAccess, phaseForFollower, type FollowerRow } from './follower-access.server';
import { unconfirmedLifetime } from './request-to-follow.server';

// Every email to a follower has a token of its own, with which they can confirm, stop or start again.

export interface FollowerLink {
  /** Null when the follower may no longer see the page. */
  petName: string | null;
  pagePath: string;
  pageTheme: Theme;
  pagePhase: Phase;
  isFollowing: boolean;
}

/** Null once the follower has been erased, or may no longer see the page. */
export async function readFollowerLink({ db }: Platform, token: string): Promise<FollowerLink | null> {
  const follower = await findFollower(db, token);
  const grant = follower && (await checkFollowerAccess(db, follower));
  if (!grant) return null;
  return {
    petName: grant.memorial.name,
    pagePath: href('/memorial/:id', { id: follower.url }),
    pageTheme: grant.memorial.theme,
    pagePhase: phaseForFollower(follower, grant),
    isFollowing: follower.expires_at === null,
  };
}

/** Emails can also be stopped while the page is deleted or taken down, when the link must not name the pet. */
export async function readStopLink(platform: Platform, token: string): Promise<FollowerLink | null> {
  const link = await readFollowerLink(platform, token);
  // Looked up again, because the check of access erases a follower who is shut out.
  const follower = !link && (await findFollower(platform.db, token));
  if (!follower) return link;
  return {
    petName: null,
    pagePath: '/',
    pageTheme: defaultTheme,
    pagePhase: follower.phase,
    isFollowing: follower.expires_at === null,
  };
}

/** An address follows a page once, so this takes the place of an earlier request, with its links and its weekly pause. */
export async function confirmFollowing({ db }: Platform, token: string): Promise<void> {
  const follower = await findFollower(db, token);
  if (!follower?.expires_at) return;
  const { id, memorial_id, email } = follower;
  await db.transaction().execute(async (transaction) => {
    const earlier = await transaction
      .selectFrom('followers')
      .select(['id', 'quiet_until'])
      .where((eb) => eb.and({ memorial_id, email }))
      .where('id', '<>', id)
      .where('expires_at', 'is', null)
      .execute();
    for (const other of earlier) {
      await transaction
        .updateTable('follower_links')
        .set({ follower_id: id })
        .where('follower_id', '=', other.id)
        .execute();
      await transaction.deleteFrom('followers').where('id', '=', other.id).execute();
    }
    await transaction
      .updateTable('followers')
      .set({ expires_at: null, quiet_until: earlier[0]?.quiet_until ?? follower.quiet_until })
      .where('id', '=', id)
      .execute();
  });
}

/** Stops every email about this page to this address. The row stays for a few days, so that it can be undone. */
export async function stopFollowing({ db }: Platform, token: string): Promise<void> {
  const follower = await findFollower(db, token);
  if (!follower) return;
  await db
    .updateTable('followers')
    .set({ expires_at: timestamp(unconfirmedLifetime) })
    .where((eb) => eb.and({ memorial_id: follower.memorial_id, email: follower.email }))
    .where('expires_at', 'is', null)
    .execute();
}

async function findFollower(db: Database, token: string): Promise<FollowerRow | undefined> {
  const link = await findUnexpiredToken(db, 'follower_links', token);
  if (!link) return undefined;
  return db
    .selectFrom('followers')
    .selectAll()
    .where('id', '=', link.follower_id)
    .where((eb) => eb('expires_at', 'is', null).or('expires_at', '>', timestamp()))
    .executeTakeFirst();
}
