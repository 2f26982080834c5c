import type { UndrawablePlace } from '~/features/artwork/typesetting/passage';
import type { MediaItem, OwnMediaItem } from '~/features/media/media-item';
import type { Privacy } from '~/features/memorials/access/privacy';
import type { Pet } from '~/features/memorials/memorial';
import type { FilmWords, MusicChoice } from '../film-choices';
import type { Quote } from '../film-content';
import type { FilmFormat } from '../film-format';
import { filmPath } from '../film-paths';
import type { Storyboard } from '../storyboard/storyboard';
import type { VideoStatus } from '../video/video-status';

/** The film's page, for those who can edit it. All but `lengths` is about the format of `storyboard`. */
export interface FilmEditorView {
  memorialId: string;
  viewPath: string;
  pet: Pet;
  mainPhoto: MediaItem | null;
  storyboard: Storyboard;
  /** In seconds. */
  lengths: Record<FilmFormat, number>;
  video: VideoStatus;
  onPage: FilmFormat | null;
  privacy: Privacy;
  hasPassword: boolean;
  pictures: FilmList<MediaItem> & { leftOut: { veiled: number; unplayable: number } };
  memories: FilmList<QuotableMemory> & { isWallShown: boolean };
  words: WordFields;
  defaultWords: FilmWords;
  undrawable: UndrawablePlace[];
  music: MusicChoice;
  sounds: OwnMediaItem[];
}

export interface FilmList<Item> {
  inFilm: Item[];
  isAutomatic: boolean;
  /** How many there are to choose from. */
  total: number;
  /** A page of them, while the owner is choosing. */
  choosing: { items: Item[]; page: number; pages: number } | null;
}

export interface QuotableMemory extends Quote {
  ownersOnly: boolean;
}

export type ListName = 'pictures' | 'memories';

/** The controls of the form for words, by name. `candles` is `on` or `off`. */
export type WordFields = FilmWords & { candles: string };

/** Each is sent in a form's `part` field. */
export type FilmPart = ListName | 'format' | 'page' | 'words' | 'music';

export interface FilmReply {
  part: string;
  done?: string;
  problem?: string;
  /** The picture that was moved, or put back. */
  selected?: string;
  /** The fields of a form that reverses the change. */
  undo?: Record<string, string>;
  /** The words as they are now stored. */
  saved?: WordFields;
  /** Words that were refused, and the stored words that they are to be compared with when they are sent again. */
  refused?: { typed: WordFields; was: WordFields; errors: Partial<FilmWords> };
}

/** The query string's `pictures` or `memories` is the page of that list from which the owner is choosing. */
export function editorPath(
  { memorialId, storyboard }: FilmEditorView,
  anchor: string,
  choosing: Partial<Record<ListName, number | undefined>> = {},
): string {
  const query = new URLSearchParams({ format: storyboard.format });
  for (const [list, page] of Object.entries(choosing)) if (page) query.set(list, String(page));
  return `${filmPath(memorialId)}?${query.toString()}#${anchor}`;
}

export function musicValue(music: MusicChoice): string {
  return music.kind === 'none' ? 'none' : `${music.kind}:${music.id}`;
}
