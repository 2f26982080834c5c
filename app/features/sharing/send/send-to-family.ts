import { t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import type { Audience } from '../privacy/audience';

/** What the family is asked for. */
export type FamilyRequest = 'stories' | 'memories' | 'candle';

export const usualRequest: Record<Phase, FamilyRequest> = { living: 'stories', memorial: 'memories' };

/** What an owner's page needs in order to send itself. */
export interface SendDetails {
  memorialId: string;
  petName: string;
  phase: Phase;
  /** Null until it is first asked for. */
  link: string | null;
  request: FamilyRequest;
  /** Why the sheet is open when the page loads, or null if it is not. */
  openFor: 'published' | 'asked' | null;
  /** Set while the page is private, when the sheet offers to make it unlisted. */
  privatePage: { audience: Audience; customUrl: string | null } | null;
  needsPassword: boolean;
  asksName: boolean;
  asksEmail: boolean;
}

const messages: Record<FamilyRequest, (petName: string) => string> = {
  stories: (petName) => t`I made a page for ${petName}. Would you add a photo or a story?`,
  memories: (petName) => t`I made a page in memory of ${petName}. Would you add a photo or a story?`,
  candle: (petName) => t`I am thinking of ${petName} today. Would you light a candle with me?`,
};

export function readyMessage(request: FamilyRequest, petName: string): string {
  return messages[request](petName);
}
