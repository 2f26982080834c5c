import type { PieceId } from '~/features/artwork/music/pieces';
import type { FilmFormat } from './film-format';

export type MusicChoice = { kind: 'none' } | { kind: 'piece'; id: PieceId } | { kind: 'sound'; id: string };

export interface FilmWords {
  /** Above the name, in the title. */
  opening: string;
  /** A few lines, from the tribute unless the owner writes others. */
  lines: string;
  /** On the last card. */
  closing: string;
}

export const wordParts = ['opening', 'lines', 'closing'] as const satisfies (keyof FilmWords)[];

/** In characters. */
export const wordLimits: Record<keyof FilmWords, number> = { opening: 60, lines: 220, closing: 100 };

/** What an owner has changed. Null follows the page, and an id that is no longer shown is passed over. */
export interface FilmChoices {
  /** The one that the film's page opens with. */
  format: FilmFormat;
  /** Ids, in the film's order. */
  pictures: Record<FilmFormat, string[] | null>;
  memories: Record<FilmFormat, string[] | null>;
  /** An empty text leaves those words out. */
  words: Record<keyof FilmWords, string | null>;
  withCandles: boolean;
  music: MusicChoice | null;
}

export const noFilmChoices: FilmChoices = {
  format: 'tall',
  pictures: { tall: null, wide: null },
  memories: { tall: null, wide: null },
  words: { opening: null, lines: null, closing: null },
  withCandles: true,
  music: null,
};
