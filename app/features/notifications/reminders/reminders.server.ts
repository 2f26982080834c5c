import { t } from '@lingui/core/macro';
import { confirmedEmailOf } from '~/features/accounts/email/confirmed-email.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { refuseIfHandedOver } from '~/features/memorials/change-memorial.server';
import { occasionDate, type Occasion } from '~/features/memorials/remembrance-days';
import { canonicalZone } from '~/lib/dates/time-zone';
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
  const { account, db } = ctx;
  const accountId = account?.id ?? '';
  const row = await db
    .selectFrom('reminders')
    .selectAll()
    .where('user_id', '=', accountId)
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();

  return {
    dates: {
      birthday: occasionDate(memorial, 'birthday'),
      anniversary: occasionDate(memorial, 'anniversary'),
    },
    asked: { birthday: row?.birthday === 1, anniversary: row?.anniversary === 1 },
    timeZone: row?.time_zone ?? null,
    timeZones: Intl.supportedValuesOf('timeZone'),
    barrier: await barrierFor(ctx, accountId),
  };
}

async function barrierFor(ctx: RequestContext, accountId: string): Promise<Remembrance['barrier']> {
  if (!(await confirmedEmailOf(ctx, accountId))) return ctx.account?.isGuest ? 'guest' : 'unconfirmed';
  return (await isPaused(ctx.db, accountId)) ? 'paused' : null;
}

/** Saves the signed-in manager's own reminders. Returns an error message, or null on success. */
export async function saveReminders(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  form: FormData,
): Promise<string | null> {
  const { memorial } = grant;
  const { db, account } = ctx;
  if (memorial.phase === 'living') return t`This page has no reminders.`;
  if (!account || (await barrierFor(ctx, account.id)) === 'guest')
    return t`We have no address for you. Please confirm one, or create an account first.`;
  const time_zone = canonicalZone(textOf(form, 'timeZone'));
  if (!time_zone) return t`Please choose your time zone, so that the email comes on the right day.`;

  const choice = {
    time_zone,
    birthday: form.has('birthday') ? 1 : 0,
    anniversary: form.has('anniversary') ? 1 : 0,
  } as const;
  await refuseIfHandedOver(db, grant);
  await db
    .insertInto('reminders')
    .values({ user_id: account.id, memorial_id: memorial.id, ...choice })
    .onConflict((conflict) => conflict.columns(['user_id', 'memorial_id']).doUpdateSet(choice))
    .execute();
  return null;
}

/** The memorials about which this person has asked for a reminder. */
export async function remindedMemorialIds({ db }: Platform, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('reminders')
    .select('memorial_id')
    .where('user_id', '=', userId)
    .where((eb) => eb('birthday', '=', 1).or('anniversary', '=', 1))
    .execute();
  return rows.map((row) => row.memorial_id);
}

export async function stopReminders({ db }: Platform, userId: string): Promise<void> {
  await db
    .updateTable('reminders')
    .set({ birthday: 0, anniversary: 0 })
    .where('user_id', '=', userId)
    .execute();
}
