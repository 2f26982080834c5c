import { randomUUID } from 'node:crypto';
import { listStaff } from '~/features/accounts/practices/list-staff.server';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { Platform } from '~/platform/platform.server';
import { countWaitingPages } from '../../desk/prepare-page.server';
import { listStaffLinks } from '../../staff/staff-links.server';
import { viewWallSettings } from '../../wall/wall-settings.server';
import type { PracticeSettings } from './practice-settings';

export async function readPracticeSettings(
  platform: Platform,
  staff: StaffGrant,
  query: URLSearchParams,
): Promise<PracticeSettings> {
  const { practice, account, isManager } = staff;
  return {
    practice: isManager ? practice : { ...practice, suspensionReason: '' },
    viewerId: account.id,
    isManager,
    staff: await listStaff(platform.db, practice.id),
    links: isManager ? await listStaffLinks(platform, staff) : [],
    wall: await viewWallSettings(platform, staff, query),
    linkKey: randomUUID(),
    waitingPages: await countWaitingPages(platform.db, staff),
  };
}
