import type { AlbumSlice } from '~/features/media/album/album';
import type { MediaItem } from '~/features/media/media-item';
import type { Privacy, Reach } from '~/features/memorials/access/privacy';
import type { Creator } from '~/features/memorials/creator.server';
import type { SectionVisibility } from '~/features/memorials/fields/section-visibility';
import type { Pet } from '~/features/memorials/memorial';
import type { PracticeCredit } from '~/features/memorials/practice-credit';
import type { Arrival } from '~/features/sharing/handover/accepting/just-accepted.server';
import type { SendDetails } from '~/features/sharing/send/send-to-family';
import type { Offering, OfferingCounts } from '~/features/tributes/candles-and-flowers/offering';
import type { OpenedForm, Wall, WallRights } from '~/features/tributes/memories/memory';
import type { TributePage } from '~/features/tributes/tribute-sender';
import type { ImageDetails, PreviewWords } from '~/lib/page-meta';
import type { LifeView, OmittedPictureCounts } from './life/life-view';

export interface OwnerDetails extends Reach {
  privacy: Privacy;
  hasTakedowns: boolean;
  send: SendDetails;
  hasReminder: boolean;
  /** A guest who has not yet saved their recovery link. */
  needsWayBack: boolean;
  /** Set on the first sight of a page that was handed over. */
  arrival: Arrival | null;
  /** For the owner of a page that a practice prepared. */
  practice: { isOnWall: boolean } | null;
}

/**
 * Everything that the page shows. All of it reaches the browser, so it holds only what this viewer may see.
 */
export interface MemorialView {
  id: string;
  isSample?: true;
  pet: Pet;
  mainPhoto: MediaItem | null;
  album: AlbumSlice;
  /** What the link to the album offers. A sample has none. */
  albumLink: 'see' | 'add' | null;
  audio: MediaItem[];
  life: LifeView;
  /** Only for those who can edit it. */
  leftOutOfTimeline: OmittedPictureCounts | null;
  shows: SectionVisibility;
  mediaRemovals: number;
  counts: OfferingCounts;
  wall: Wall;
  dedications: Wall;
  /** `dedications` is not the first page. */
  showsEarlierNames: boolean;
  /** What this viewer has just left without scripts. */
  justOffered?: Offering | undefined;
  opened?: OpenedForm;
  /** The name that this viewer signs with. */
  writerName?: string;
  /** For someone with a family link: the first name of its sender, which may be empty. */
  askedBy?: string | null;
  canFollow?: boolean;
  /** The viewer works at the practice that is preparing it. */
  isAtDesk?: true;
  /** Null for a living pet, since the quotes are about grief. */
  quote: { text: string; author: string } | null;
  today: string;
  shareUrl: string;
  /** For link previews. */
  imageUrl: string;
  imageDetails?: ImageDetails;
  preview?: PreviewWords;
  indexed: boolean;
  publishedAt: string | null;
  creator: Pick<Creator, 'firstName' | 'contact'> | null;
  preparedBy?: PracticeCredit | null;
  can: WallRights;
  /** Only for those who can edit it. */
  owned: OwnerDetails | null;
}

export function tributePageOf({ id, pet, writerName, isSample }: MemorialView): TributePage {
  return { memorialId: id, petName: pet.name, phase: pet.phase, writerName, isSample };
}
