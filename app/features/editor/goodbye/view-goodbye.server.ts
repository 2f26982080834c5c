import { readLastDays } from '~/features/media/album/last-days/read-last-days.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { petOf, sharePath } from '~/features/memorials/memorial';
import { today } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import type { GoodbyePageData, PageSummary } from './goodbye';

export function summarizePage({ memorial }: Grant<'edit'>): PageSummary {
  const { id, privacy, hasPassword } = memorial;
  return { memorialId: id, pet: petOf(memorial), privacy, hasPassword, viewPath: sharePath(memorial) };
}

export async function viewGoodbye({ db }: Platform, grant: Grant<'edit'>): Promise<GoodbyePageData> {
  const album = grant.memorial.phase === 'memorial' ? grant.grantFor('arrangeMedia') : null;
  return {
    ...summarizePage(grant),
    pagePhase: grant.memorial.phase,
    revision: grant.memorial.revision,
    today: today(),
    lastDays: album && (await readLastDays(db, album)),
  };
}
