import type { Phase } from '~/features/memorials/memorial';
import { allOwnedMemorials, managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import type { Platform } from '~/platform/platform.server';

export interface DashboardPhase {
  /** For the headings. It is `living` if any pet is, since "your memorials" would include that one. */
  phase: Phase;
  /** For the shell. It is `living` only if every pet is, so that a mourner keeps the way to the guides. */
  pagePhase: Phase;
}

export async function readDashboardPhase({ db }: Platform, accountId: string): Promise<DashboardPhase> {
  const managed = await managedMemorials(db, accountId).select('phase').distinct().execute();
  // With no page left, those under "Recently deleted" decide.
  const rows =
    managed.length > 0
      ? managed
      : await allOwnedMemorials(db, accountId).select('phase').distinct().execute();
  const phase = rows.some((row) => row.phase === 'living') ? 'living' : 'memorial';
  return { phase, pagePhase: rows.length > 1 ? 'memorial' : phase };
}

/** For the shell around an account's own screens. */
export async function readPagePhase(platform: Platform, accountId: string | undefined): Promise<Phase> {
  return accountId ? (await readDashboardPhase(platform, accountId)).pagePhase : 'memorial';
}
