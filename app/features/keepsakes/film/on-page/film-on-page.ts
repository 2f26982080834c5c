import type { MediaItem } from '~/features/media/media-item';
import type { Pet } from '~/features/memorials/memorial';
import type { Storyboard } from '../storyboard/storyboard';

/** What the player needs. All of it is sent to anyone who may view the page. */
export interface FilmOnPage {
  storyboard: Storyboard;
  pet: Pet;
  mainPhoto: MediaItem | null;
}

/** The film's page, for those who cannot edit it. */
export interface VisitorsFilmView extends FilmOnPage {
  viewPath: string;
  videoUrl: string | null;
}
