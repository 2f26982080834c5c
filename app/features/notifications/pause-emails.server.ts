import { confirmedEmailOf } from '~/features/accounts/email/confirmed-email.server';
import { suspensionReason } from '~/features/accounts/suspension/suspension.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';

// Pausing stops all email except account mail. It does not change the individual email settings.

export async function isPaused(db: Database, userId: string): Promise<boolean> {
  const row = await db
    .selectFrom('notification_settings')
    .select('paused')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return row?.paused === 1;
}

export async function setEmailPaused({ db }: Platform, userId: string, pause: boolean): Promise<void> {
  const paused = pause ? 1 : 0;
  await db
    .insertInto('notification_settings')
    .values({ user_id: userId, paused })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ paused }))
    .execute();
}

/** The email address for anything other than account mail, or null when no such mail may be sent. */
export async function notificationEmailFor(platform: Platform, userId: string): Promise<string | null> {
  const { db } = platform;
  if ((await isPaused(db, userId)) || (await suspensionReason(db, userId))) return null;
  return confirmedEmailOf(platform, userId);
}

/**
 * Whether invitations and followers' mail to this email are paused. Anyone can register with any email address, so the pause
 * counts only if the address is confirmed.
 */
export async function isInboxPaused(db: Database, email: string): Promise<boolean> {
  const user = await db
    .selectFrom('users')
    .select('id')
    .where('email', '=', email)
    .where('email_verified', '=', 1)
    .executeTakeFirst();
  return user !== undefined && isPaused(db, user.id);
}
