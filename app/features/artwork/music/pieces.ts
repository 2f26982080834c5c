import lullabyUrl from './audio/lullaby.mp3?url';
import tenderUrl from './audio/tender.mp3?url';
import waltzUrl from './audio/waltz.mp3?url';
import timings from './timings.json';

export const pieceIds = ['tender', 'waltz', 'lullaby'] as const;
export type PieceId = (typeof pieceIds)[number];

export interface Piece {
  url: string;
  /** In seconds, to the end of the last chord's decay. */
  duration: number;
  /** The seconds at which it can begin, ascending. Each is just before the first note of a phrase. */
  entries: number[];
}

/** `npm run music` writes the audio and its timings. */
export const pieces: Record<PieceId, Piece> = {
  tender: { url: tenderUrl, ...timings.tender },
  waltz: { url: waltzUrl, ...timings.waltz },
  lullaby: { url: lullabyUrl, ...timings.lullaby },
};
