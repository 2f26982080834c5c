import type { UndrawablePlace } from '~/features/artwork/typesetting/passage';
import type { Phase } from '~/features/memorials/memorial';

export interface HandoverWords {
  fromName: string;
  note: string;
}

export type HandoverStatus = 'waiting' | 'declined' | 'expired';

/** A handover that has not been accepted, as its giver sees it. */
export interface Offer {
  status: HandoverStatus;
  words: HandoverWords;
  /** Forms send these back, so that a repeated or out-of-date request changes nothing. */
  linkVersion: string;
  wordsVersion: string;
  /** Null when it has expired, or cannot be shown again. */
  link: { url: string; code: string } | null;
  lastDay: string;
}

export interface GivingView {
  memorialId: string;
  petName: string;
  pagePhase: Phase;
  hasGoodDays: boolean;
  usualName: string;
  offer: Offer | null;
  /** What the card would leave out. */
  undrawable: UndrawablePlace[];
}

/** All that its giver still knows of a page. */
export interface AcceptedPage {
  handoverId: string;
  petName: string;
}

/** Why a request changed nothing. One that worked is redirected. */
export interface GivingReply {
  problem?: string;
  errors?: Partial<HandoverWords>;
  typed?: HandoverWords;
  /** What is saved now, when that is not what the form started from. */
  newer?: Pick<Offer, 'words' | 'wordsVersion'>;
}

/** A declined page can still be accepted. */
export function isLinkWorking(status: HandoverStatus | null | undefined): boolean {
  return status === 'waiting' || status === 'declined';
}

export function keptWordsName(memorialId: string): string {
  return `hand-over.${memorialId}`;
}
