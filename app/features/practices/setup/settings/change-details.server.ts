import { t } from '@lingui/core/macro';
import type { PracticeRow } from '~/features/accounts/practices/lock-practice.server';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { PhotoForm } from '~/features/media/upload/with-photo-form.server';
import { changesFrom, textOf } from '~/lib/form';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { asManager, whileSuspended, type Outcome } from '../../staff/as-manager.server';
import { alertOfWaitingPractice } from '../alert-of-waiting-practice.server';
import { isSuspendedName } from '../follows-suspension.server';
import { discardLogo } from '../logo/discard-logo.server';
import { stageLogo } from '../logo/stage-logo.server';
import { cleanDetails, detailErrors, typedDetails } from '../practice-details';

function uncheckedAgain(): string {
  return t`Families see “Name given by the practice” under it, until it is approved again.`;
}

/** The form says what it was showing, so that a save leaves alone what another manager has changed since. */
export async function saveDetails(platform: Platform, staff: StaffGrant, form: FormData): Promise<Outcome> {
  const details = cleanDetails(typedDetails(form));
  const errors = detailErrors(details);
  if (errors) return { errors };
  const shown = cleanDetails({
    name: textOf(form, 'shownName'),
    contact: textOf(form, 'shownContact'),
    wording: textOf(form, 'shownWording'),
  });
  const changes = form.has('shownName') ? changesFrom(shown, details) : details;

  return asManager(platform.db, staff, async (db, locked) => {
    if (locked.suspended_at) return whileSuspended();
    const { name = locked.name } = changes;
    const isRenamed = name !== locked.name;
    const isHeld = isRenamed && (await isSuspendedName(db, name));
    await db
      .updateTable('practices')
      .set({ ...changes, name, ...(isHeld && { awaits_approval: 1 }) })
      .where('id', '=', locked.id)
      .execute();
    const outcome = await saved(db, locked, t`Details saved`, isRenamed);
    if (!isHeld) return outcome;
    await alertOfWaitingPractice(db);
    return {
      done: { title: t`Details saved`, description: t`The desk opens again once this name is approved.` },
    };
  });
}

export async function replaceLogo(
  platform: Platform,
  staff: StaffGrant,
  { photo, photoProblem }: PhotoForm,
): Promise<Outcome> {
  const logo =
    photoProblem ??
    (photo ? await stageLogo(platform, staff.account.id, photo) : t`Please choose a picture first.`);
  if (typeof logo === 'string') return { errors: { logo } };
  return asManager(platform.db, staff, async (db, locked) => {
    if (locked.suspended_at) return whileSuspended();
    const earlier = await discardLogo(db, locked.id);
    await logo.insertRow(db, locked.id);
    return saved(db, locked, t`Logo saved`, earlier !== logo.sha256);
  });
}

export function removeLogo(platform: Platform, staff: StaffGrant): Promise<Outcome> {
  return asManager(platform.db, staff, async (db, locked) => {
    if (locked.suspended_at) return whileSuspended();
    const earlier = await discardLogo(db, locked.id);
    return saved(db, locked, t`Logo removed`, earlier !== undefined);
  });
}

/** An approval is of one name and one logo, so it ends when either changes. */
async function saved(
  db: Database,
  locked: PracticeRow,
  title: string,
  looksDifferent: boolean,
): Promise<Outcome> {
  if (!looksDifferent || !locked.verified_at) return { done: { title } };
  await db.updateTable('practices').set({ verified_at: null }).where('id', '=', locked.id).execute();
  await alertOfWaitingPractice(db);
  return { done: { title, description: uncheckedAgain() } };
}
