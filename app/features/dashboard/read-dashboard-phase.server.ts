import type { Phase } from '~/features/memorials/memorial';
import { managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import type { Platform } from '~/platform/platform.server';

export interface DashboardPhase {
  /** For the headings. It is `living` if any pet is, since "your memorials" would include that one. */
  phase: Phase;
  /** For the shell. It is `living` only if every pet is, so that a mourner keeps the way to the guides. */
  pagePhase: Phase;
}

export async function readDashboardPhase({ db }: Platform, accountId: string): Promise<DashboardPhase> {
  const rows = await managedMemorials(db, accountId).select('phase').distinct().execute();
  const phase = rows.some((row) => row.phase === 'living') ? 'living' : 'memorial';
  return { phase, pagePhase: rows.length > 1 ? 'memorial' : phase };
}
