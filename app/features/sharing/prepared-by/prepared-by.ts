import type { PracticeIdentity } from '~/features/accounts/practices/practice';
import type { Privacy } from '~/features/memorials/access/privacy';
import type { Phase } from '~/features/memorials/memorial';
import type { PracticeCredit } from '~/features/memorials/practice-credit';

/** What an owner has chosen to show of the practice that prepared their page. */
export interface PracticeChoices {
  /** Null while it is suspended. The choices then show nothing, and can only be turned off. */
  practice: PracticeIdentity | null;
  showsCredit: boolean;
  /** The line as the page shows it, or would if it were turned on. */
  credit: PracticeCredit | null;
  choseWall: boolean;
  wall: 'open' | 'closed' | 'left-out';
}

export interface PreparedByView extends PracticeChoices {
  petName: string;
  pagePhase: Phase;
  privacy: Privacy;
  hasPassword: boolean;
  viewPath: string;
}

export interface PreparedByReply {
  choice: 'credit' | 'wall';
  problem?: string;
}

export function isOnWall({ choseWall, wall }: PracticeChoices, phase: Phase): boolean {
  return choseWall && wall === 'open' && phase === 'memorial';
}
