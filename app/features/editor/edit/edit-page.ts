import type { SavedPhotos } from '~/features/media/media-item';
import type { Phase } from '~/features/memorials/memorial';
import type { Audience } from '~/features/sharing/privacy/audience';
import type { Language } from '~/lib/language/languages';
import type { SavedVersion } from './edit-reply';

export interface EditPageData {
  memorialId: string;
  pagePhase: Phase;
  saved: SavedVersion;
  /** Empty for a part that shows no photos. */
  savedPhotos: SavedPhotos;
  audience: Audience;
  /** A co-owner can edit, but cannot delete. */
  canDelete: boolean;
  /** Where Cancel leads. */
  viewPath: string;
  host: string;
  languages: Language[];
}
