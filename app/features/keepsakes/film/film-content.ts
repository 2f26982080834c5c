import type { MediaItem } from '~/features/media/media-item';
import type { Pet } from '~/features/memorials/memorial';
import type { Language } from '~/lib/language/languages';
import type { FilmWords, MusicChoice } from './film-choices';
import type { FilmFormat } from './film-format';

export interface Quote {
  /** The memory's id. */
  id: string;
  name: string;
  /** Its first few lines. */
  text: string;
}

/** What one film is made from: the owner's choices, filled in from what every viewer of the page may see. */
export interface FilmContent {
  format: FilmFormat;
  pet: Pet;
  language: Language;
  words: FilmWords;
  /** The parts of `words` that are ours and not the owner's. A video from before there were languages lacks it. */
  suggestedParts?: (keyof FilmWords)[];
  pictures: MediaItem[];
  /** For the last card. */
  mainPhoto: MediaItem | null;
  quotes: Quote[];
  /** Those that the owner chose. Any other is automatic. */
  chosenLists?: ('pictures' | 'memories')[];
  candles: { count: number; names: { id: string; name: string }[] };
  music: Exclude<MusicChoice, { kind: 'sound' }> | { kind: 'sound'; id: string; item: MediaItem };
}
