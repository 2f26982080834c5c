import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { occasionDate, type Occasion } from '~/features/memorials/remembrance-days';
import { textOf } from '~/lib/form';
import type { Platform } from '~/platform/platform.server';
import { isPaused } from '../pause-emails.server';

export interface Remembrance {
  dates: Record<Occasion, string | null>;
  asked: Record<Occasion, boolean>;
  timeZone: string | null;
  timeZones: string[];
  /** Why no reminder would be sent, or null if nothing prevents it. */
  barrier: 'guest' | 'unconfirmed' | 'paused' | null;
}

export async function readRemembrance(
  ctx: RequestContext,
  { memorial }: Grant<'edit'>,
): Promise<Remembrance> {
  const { account, config, db } = ctx;
  const accountId = account?.id ?? '';
  const row = await db
    .selectFrom('reminders')
    .selectAll()
    .where('user_id', '=', accountId)
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();
  const unconfirmed = config.SMTP_URL && !account?.emailConfirmed;
  return {
    dates: {
      birthday: occasionDate(memorial, 'birthday'),
      anniversary: occasionDate(memorial, 'anniversary'),
    },
    asked: { birthday: row?.birthday === 1, anniversary: row?.anniversary === 1 },
    timeZone: row?.time_zone ?? null,
    timeZones: Intl.supportedValuesOf('timeZone'),
    barrier: account?.isGuest
      ? 'guest'
      : unconfirmed
        ? 'unconfirmed'
        : (await isPaused(db, accountId))
          ? 'paused'
          : null,
  };
}

/** Saves the signed-in manager's own reminders. Returns an error message, or null on success. */
export async function saveReminders(
  { db, account }: RequestContext,
  { memorial }: Grant<'edit'>,
  form: FormData,
): Promise<string | null> {
  if (!account || account.isGuest) return 'We have no address for you. Please create an account first.';
  const time_zone = canonicalZone(textOf(form, 'timeZone'));
  if (!time_zone) return 'Please choose your time zone, so that the email comes on the right day.';

  const choice = {
    time_zone,
    birthday: form.has('birthday') ? 1 : 0,
    anniversary: form.has('anniversary') ? 1 : 0,
  } as const;
  await db
    .insertInto('reminders')
    .values({ user_id: account.id, memorial_id: memorial.id, ...choice })
    .onConflict((conflict) => conflict.columns(['user_id', 'memorial_id']).doUpdateSet(choice))
    .execute();
  return null;
}

export async function hasReminders({ db }: Platform, userId: string): Promise<boolean> {
  const rows = await db
    .selectFrom('reminders')
    .select(['birthday', 'anniversary'])
    .where('user_id', '=', userId)
    .execute();
  return rows.some((row) => row.birthday === 1 || row.anniversary === 1);
}

export async function stopReminders({ db }: Platform, userId: string): Promise<void> {
  await db
    .updateTable('reminders')
    .set({ birthday: 0, anniversary: 0 })
    .where('user_id', '=', userId)
    .execute();
}

function canonicalZone(timeZone: string): string | null {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}
