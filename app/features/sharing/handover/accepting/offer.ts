import type { PracticeIdentity } from '~/features/accounts/practices/practice';
import type { MediaItem } from '~/features/media/media-item';
import type { Privacy, Reach } from '~/features/memorials/access/privacy';
import type { Pet } from '~/features/memorials/memorial';
import type { SignedLine } from '../handover-lines.server';

export interface Keeping {
  keepGiver: boolean;
  keepSharing: boolean;
}

/** Who reaches the page now, other than the giver and the person who is accepting it. */
export interface CurrentSharing extends Pick<Reach, 'phase' | 'hasPassword'> {
  privacy: Privacy;
  coOwners: number;
  hasInvitations: boolean;
}

/** Who would own the page. */
export interface Recipient extends Pick<Reach, 'holdBack'> {
  /** Empty for someone who is signed out. */
  id: string;
  /** Empty for a guest too. */
  email: string;
  firstName: string;
  contact: string;
}

/** All of it reaches whoever holds the link. */
export interface OfferView {
  pet: Pet;
  photo: MediaItem | null;
  /** A person's name, which may be empty. */
  fromName: string;
  practice: PracticeIdentity | null;
  note: string;
  lines: SignedLine[];
  /** Null when there is none to keep. */
  sharing: CurrentSharing | null;
  /** Null for the giver or the practice's staff, who only look. */
  recipient: Recipient | null;
}

export type Closure = 'unknown' | 'expired' | 'used' | 'deleted' | 'taken-down' | 'suspended';

export type HandoverState =
  | { is: 'open'; offer: OfferView }
  | { is: 'declined' }
  | { is: 'closed'; closure: Closure; isSignedIn: boolean }
  | { is: 'rate-limited'; wait: string };

/** The form sends this back, so that no one keeps a sharing that they were not shown. */
export function sharingVersion(sharing: CurrentSharing | null): string {
  return sharing ? Object.values(sharing).join() : 'none';
}
