import type { AlbumSlice } from '~/features/album/album';
import type { LifeHints, LifeView } from '~/features/life/life-view';
import type { MediaItem } from '~/features/media/picture';
import type { Creator } from '~/features/memorials/creator.server';
import type { Pet } from '~/features/memorials/memorial';
import type { Privacy } from '~/features/memorials/privacy';
import type { SectionVisibility } from '~/features/memorials/shows';
import type { Wall, WallRights } from '~/features/tributes/memory';
import type { OfferingCounts } from '~/features/tributes/offering';
import type { ImageDetails } from '~/lib/page-meta';

export interface OwnerDetails {
  privacy: Privacy;
  hasPassword: boolean;
  holdBack: Creator['holdBack'];
  hasTakedowns: boolean;
}

/**
 * Everything that the page shows. All of it reaches the browser, so it holds only what this viewer may see.
 */
export interface MemorialView {
  id: string;
  pet: Pet;
  mainPhoto: MediaItem | null;
  album: AlbumSlice;
  /** What the link to the album offers. A sample has none. */
  albumLink: 'see' | 'add' | null;
  audio: MediaItem[];
  life: LifeView;
  lifeHints: LifeHints | null;
  shows: SectionVisibility;
  counts: OfferingCounts;
  wall: Wall;
  quote: { text: string; author: string };
  today: string;
  shareUrl: string;
  /** For link previews. */
  imageUrl: string;
  imageDetails?: ImageDetails;
  indexed: boolean;
  publishedAt: string | null;
  creator: Pick<Creator, 'firstName' | 'contact'> | null;
  can: WallRights;
  /** Only for those who can edit it. */
  owned: OwnerDetails | null;
}
