import { href } from 'react-router';
import type { Account } from '~/features/accounts/account';
import { confirmedEmailOf } from '~/features/accounts/email/confirmed-email.server';
import type { Phase } from '~/features/memorials/memorial';
import { managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import type { Database } from '~/platform/database/database.server';
import { findUnexpiredToken, issueToken } from '~/platform/database/link-tokens.server';
import type { Platform } from '~/platform/platform.server';
import { isPaused } from './pause-emails.server';

export interface NewsSetting {
  wanted: boolean;
  paused: boolean;
  awaitsConfirming: boolean;
}

export async function newsSettingFor(platform: Platform, account: Account): Promise<NewsSetting> {
  return {
    wanted: await wantsNews(platform, account.id),
    paused: await isPaused(platform.db, account.id),
    awaitsConfirming: (await confirmedEmailOf(platform, account.id)) === null,
  };
}

export async function wantsNews({ db }: Platform, userId: string): Promise<boolean> {
  const row = await db
    .selectFrom('notification_settings')
    .select('wanted')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return row?.wanted !== 0;
}

/** For words about all of someone's pages: `living` if any one of them is. */
export async function phaseOfPages({ db }: Platform, userId: string): Promise<Phase> {
  const living = managedMemorials(db, userId).select('phase').where('phase', '=', 'living').limit(1);
  return (await living.executeTakeFirst())?.phase ?? 'memorial';
}

export async function setWantsNews({ db }: Platform, userId: string, wanted: boolean): Promise<void> {
  const choice = { wanted: wanted ? 1 : 0 } as const;
  await db
    .insertInto('notification_settings')
    .values({ user_id: userId, ...choice })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(choice))
    .execute();
}

/**
 * Only a token's hash is stored, so each email needs a new token. All of them last as long as the account.
 */
export async function newUnsubscribePath(db: Database, userId: string): Promise<string> {
  const token = await issueToken(db, 'unsubscribe_links', { user_id: userId });
  return href('/unsubscribe/:token', { token });
}

export async function findSubscriber({ db }: Platform, token: string): Promise<string | undefined> {
  return (await findUnexpiredToken(db, 'unsubscribe_links', token))?.user_id;
}
