import { plural, t } from '@lingui/core/macro';
import { href } from 'react-router';
import { rateLimitError } from '~/features/accounts/forms/form-error-response.server';
import { listStaff } from '~/features/accounts/practices/list-staff.server';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { day, timestamp } from '~/lib/dates/time';
import { deterministicUuid } from '~/lib/deterministic-uuid.server';
import { textOf } from '~/lib/form';
import { cleanLine } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { derivedToken, newToken, sha256 } from '~/lib/token.server';
import { issueToken } from '~/platform/database/link-tokens.server';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { asManager, whileSuspended, type Outcome } from './as-manager.server';
import { staffLimits, type StaffLink } from './staff';

export const staffLinkLifetime = 14 * day;

/** Each can admit an account while sign-up is closed. */
const linkLimit: RateLimit = { name: 'staff-links', allowed: 100, within: day };

function linkMade(): Outcome {
  return { done: { title: t`The link is ready to send` } };
}

export async function listStaffLinks(platform: Platform, staff: StaffGrant): Promise<StaffLink[]> {
  const rows = await platform.db
    .selectFrom('practice_invitations')
    .selectAll()
    .where('practice_id', '=', staff.practice.id)
    .where('expires_at', '>', timestamp())
    .orderBy('created_at', 'desc')
    .execute();
  return rows.map((row) => {
    const token = tokenOf(platform, row);
    const isShown = row.created_by === staff.account.id && sha256(token) === row.token_hash;
    const url = isShown ? platform.baseUrl + href('/practice/join/:token', { token }) : null;
    return { id: row.id, label: row.label, expiresAt: row.expires_at, url };
  });
}

export async function makeStaffLink(platform: Platform, staff: StaffGrant, form: FormData): Promise<Outcome> {
  const label = cleanLine(textOf(form, 'label'));
  const tooLong = lengthError(label, staffLimits.label, (count) =>
    plural(count, { other: 'A label can be up to # characters.' }),
  );
  if (tooLong) return { errors: { label: tooLong } };
  const id = deterministicUuid(['staff-link', staff.account.id, textOf(form, 'key') || newToken(), label]);

  return asManager(platform.db, staff, async (db, locked) => {
    if (locked.suspended_at) return whileSuspended();
    if (await db.selectFrom('practice_invitations').select('id').where('id', '=', id).executeTakeFirst())
      return linkMade();
    const links = await listStaffLinks({ ...platform, db }, staff);
    if (links.length >= staffLimits.links)
      return {
        message: plural(
          { count: staffLimits.links },
          { other: 'Up to # links can wait at a time. Please revoke one first.' },
        ),
      };
    if (links.length + (await listStaff(db, locked.id)).length >= staffLimits.people)
      return {
        message: plural(
          { count: staffLimits.people },
          { other: 'A practice can have up to # staff, counting links that wait.' },
        ),
      };
    const limited = await recordAttempt(db, linkLimit, staff.account.id);
    if (limited) return rateLimitError(t`You have made many links today.`, limited);

    const row = {
      id,
      practice_id: locked.id,
      label,
      created_by: staff.account.id,
      created_at: timestamp(),
      expires_at: timestamp(staffLinkLifetime),
    };
    await issueToken(db, 'practice_invitations', row, tokenOf(platform, row));
    return linkMade();
  });
}

export function revokeStaffLink({ db }: Platform, staff: StaffGrant, form: FormData): Promise<Outcome> {
  return asManager(db, staff, async (transaction, locked) => {
    const revoked = await transaction
      .deleteFrom('practice_invitations')
      .where((eb) => eb.and({ practice_id: locked.id, id: cleanLine(textOf(form, 'link')) }))
      .returning('id')
      .executeTakeFirst();
    return { done: { title: revoked ? t`Link revoked` : t`That link had already been used or revoked` } };
  });
}

function tokenOf({ secret }: Platform, { id, created_at }: { id: string; created_at: string }): string {
  return derivedToken(secret, 'staff-link', id, created_at);
}
