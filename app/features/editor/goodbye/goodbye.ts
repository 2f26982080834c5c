import type { LastDays } from '~/features/media/album/last-days/last-days';
import type { Privacy } from '~/features/memorials/access/privacy';
import type { Pet, Phase } from '~/features/memorials/memorial';

/** What the goodbye and "Still with us" say of a page. */
export interface PageSummary {
  memorialId: string;
  pet: Pet;
  privacy: Privacy;
  hasPassword: boolean;
  viewPath: string;
}

export interface GoodbyePageData extends PageSummary {
  pagePhase: Phase;
  revision: number;
  /** The server's date, which is used until hydration. */
  today: string;
  /** Null while the pet is living. */
  lastDays: LastDays | null;
}

export interface GoodbyeFields {
  passingDate: string;
  /** A checkbox: 'on', or empty. */
  makePrivate: string;
}

/** Why nothing was saved. */
export interface GoodbyeReply {
  sent?: GoodbyeFields;
  dateProblem?: string;
  problem?: string;
}
