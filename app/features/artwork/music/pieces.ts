import lullabyUrl from './audio/lullaby.mp3?url';
import tenderUrl from './audio/tender.mp3?url';
import waltzUrl from './audio/waltz.mp3?url';
import timings from './timings.json';

export const pieceIds = ['tender', 'waltz', 'lullaby'] as const;
export type PieceId = (typeof pieceIds)[number];

export interface Piece {
  title: string;
  mood: string;
  url: string;
  /** In seconds, to the end of the last chord's decay. */
  duration: number;
  /** The seconds at which it can begin, ascending. Each is just before the first note of a phrase. */
  entries: number[];
}

/** `npm run music` writes the audio and its timings. */
export const pieces: Record<PieceId, Piece> = {
  tender: { title: 'A Patch of Sun', mood: 'Tender and still', url: tenderUrl, ...timings.tender },
  waltz: { title: 'Around the Garden', mood: 'A warm, gentle waltz', url: waltzUrl, ...timings.waltz },
  lullaby: { title: 'Porch Light', mood: 'A quiet lullaby', url: lullabyUrl, ...timings.lullaby },
};

export const musicCredit =
  'The music was composed for Pawlight by an AI model, and is played on the Salamander Grand Piano samples by Alexander Holm (CC BY 3.0).';
