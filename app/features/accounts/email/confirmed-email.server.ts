import type { Platform } from '~/platform/platform.server';

/** The address that this account or guest is known to read, or null. An unconfirmed one may be someone else's. */
export async function confirmedEmailOf({ db, config }: Platform, userId: string): Promise<string | null> {
  const user = await db
    .selectFrom('users')
    .leftJoin('guest_emails', 'guest_emails.user_id', 'users.id')
    .select(['users.email', 'email_verified', 'is_guest', 'guest_emails.email as guestEmail'])
    .where('id', '=', userId)
    // A practice's own user has no address.
    .where('id', 'not in', db.selectFrom('practices').select('id'))
    .executeTakeFirst();
  if (!user || user.is_guest) return user?.guestEmail ?? null;
  // Without a mail server no address can be confirmed.
  return config.SMTP_URL && !user.email_verified ? null : user.email;
}
