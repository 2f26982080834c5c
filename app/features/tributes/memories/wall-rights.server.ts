import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import type { WallRights } from './memory';

export async function wallRights(platform: Platform, grant: Grant<'view'>): Promise<WallRights> {
  const moderate = grant.can('moderate');
  return {
    write: grant.can('write'),
    skipApproval: grant.can('skipApproval'),
    screen: grant.can('screen'),
    moderate,
    isFamily: grant.can('addMedia'),
    sendPhotos: true,
    ownersOnly: grant.memorial.privacy === 'private',
    report: grant.can('report'),
    hasHelper: moderate && (await memorialIdsWithHelpers(platform, [grant.memorial.id])).size > 0,
  };
}

export async function memorialIdsWithHelpers({ db }: Platform, memorialIds: string[]): Promise<Set<string>> {
  if (memorialIds.length === 0) return new Set();
  const rows = await db
    .selectFrom('invitations')
    .select('memorial_id')
    .where('memorial_id', 'in', memorialIds)
    .where('kind', '=', 'helper')
    .where('ended_at', 'is', null)
    .execute();
  return new Set(rows.map((row) => row.memorial_id));
}
