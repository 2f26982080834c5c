import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { managedWallEntries } from '~/features/memorials/queries/practice-wall.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { textOf } from '~/lib/form';
import { readPageNumber } from '~/lib/page-number';
import type { Platform } from '~/platform/platform.server';
import { asManager, whileSuspended, type Outcome } from '../staff/as-manager.server';
import { readWallPage } from './read-wall-page.server';
import { lifeYears, type WallSettingsView } from './wall';

/** Null unless the viewer manages a practice that is active. */
export async function viewWallSettings(
  { db, baseUrl }: Platform,
  { practice, isManager }: StaffGrant,
  query: URLSearchParams,
): Promise<WallSettingsView | null> {
  if (!isManager || practice.status !== 'active') return null;
  const page = readPageNumber(query.get('wall'));
  const { rows, ...paging } = await readWallPage(managedWallEntries(db, practice.id), page);
  return {
    ...paging,
    isOpen: practice.hasWall,
    showsList: query.has('wall'),
    url: baseUrl + href('/practice/:practiceId/wall', { practiceId: practice.id }),
    entries: rows.map((row) => ({
      key: row.key,
      name: row.name,
      years: lifeYears(row),
      isHidden: row.isHidden === 1,
    })),
  };
}

export function setWallOpen({ db }: Platform, staff: StaffGrant, form: FormData): Promise<Outcome> {
  const isOpen = form.get('intent') === 'open-wall';
  return asManager(db, staff, async (transaction, practice) => {
    if (practice.suspended_at) return whileSuspended();
    if (practice.awaits_approval)
      return { message: t`The wall can be opened once the practice is approved.`, forbidden: true };
    await transaction
      .updateTable('practices')
      .set({ has_wall: isOpen ? 1 : 0 })
      .where('id', '=', practice.id)
      .execute();
    return { done: { title: isOpen ? t`Your wall is open` : t`Your wall is closed` } };
  });
}

/** It stays off even if its family leaves the wall and joins again. */
export function setEntryHidden({ db }: Platform, staff: StaffGrant, form: FormData): Promise<Outcome> {
  const isHidden = form.get('intent') === 'take-off-wall';
  const key = textOf(form, 'entry');
  return asManager(db, staff, async (transaction, practice) => {
    if (practice.suspended_at) return whileSuspended();
    const entries = managedWallEntries(transaction, practice.id);
    if (!isUuid(key) || !(await entries.where('wall_key', '=', key).executeTakeFirst()))
      return { message: t`Nothing was changed, because that pet is no longer on the wall.` };
    await transaction
      .updateTable('practice_credits')
      .set({ hidden_from_wall: isHidden ? 1 : 0 })
      .where('wall_key', '=', key)
      .execute();
    return { done: { title: isHidden ? t`Taken off your wall` : t`Put back on your wall` } };
  });
}
