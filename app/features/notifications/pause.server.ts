import { suspensionReason } from '~/features/accounts/suspension.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';

// A pause stops everything but account mail, and leaves each separate choice as it was.

export async function isPaused(db: Database, userId: string): Promise<boolean> {
  const row = await db
    .selectFrom('notification_settings')
    .select('paused')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return row?.paused === 1;
}

export async function choosePause({ db }: Platform, userId: string, pause: boolean): Promise<void> {
  const paused = pause ? 1 : 0;
  await db
    .insertInto('notification_settings')
    .values({ user_id: userId, paused })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ paused }))
    .execute();
}

/** Where to send this person anything that is not account mail, or null when nothing may be sent. */
export async function addressFor({ db, config }: Platform, userId: string): Promise<string | null> {
  const user = await db.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirst();
  if (!user || user.is_guest || (config.SMTP_URL && !user.email_verified)) return null;
  return (await isPaused(db, userId)) || (await suspensionReason(db, userId)) ? null : user.email;
}

/** Anyone can register any address, so only a confirmed one can turn invitations away. */
export async function isInboxPaused(db: Database, email: string): Promise<boolean> {
  const user = await db
    .selectFrom('users')
    .select('id')
    .where('email', '=', email)
    .where('email_verified', '=', 1)
    .executeTakeFirst();
  return user !== undefined && isPaused(db, user.id);
}
