import type { Database } from '~/platform/database/database.server';

/** Moves what a guest asked to be told to the account that claims them. The account's own choices stand. */
export async function moveEmailChoices(
  transaction: Database,
  guestId: string,
  accountId: string,
): Promise<void> {
  const alreadyChosen = transaction
    .selectFrom('reminders as own')
    .select('own.memorial_id')
    .where('own.user_id', '=', accountId);
  await transaction
    .updateTable('reminders')
    .set({ user_id: accountId })
    .where('user_id', '=', guestId)
    .where('memorial_id', 'not in', alreadyChosen)
    .execute();
  if (
    !(await transaction
      .selectFrom('notification_settings')
      .select('user_id')
      .where('user_id', '=', accountId)
      .executeTakeFirst())
  )
    await transaction
      .updateTable('notification_settings')
      .set({ user_id: accountId })
      .where('user_id', '=', guestId)
      .execute();
  await transaction
    .updateTable('unsubscribe_links')
    .set({ user_id: accountId })
    .where('user_id', '=', guestId)
    .execute();
  await transaction
    .updateTable('followers')
    .set({ writer: `account:${accountId}` })
    .where('writer', '=', `account:${guestId}`)
    .execute();
}
