import { href } from 'react-router';
import type { MediaItem } from '~/features/media/media-item';
import type { Memorial, Pet, Phase } from '~/features/memorials/memorial';
import type { BookSummary } from './book/book-summary';
import type { CardMessage } from './card-occasions';
import type { Preview } from './preview/preview';
import type { PrintChoices } from './print-choices';
import type { QrCode } from './qr-code';

const ofMemorial = {
  card: {
    title: 'A folded card',
    summary: 'For sympathy, celebration or thanks, in your own words.',
    advice: 'Print on both sides of one sheet, flipping on the short edge, then fold it in half.',
  },
  frame: {
    title: 'A photo to frame',
    summary: 'With the name, the dates and a QR code that opens the page.',
    advice: 'Heavy matte paper looks best behind glass.',
  },
  book: {
    title: 'A memory book',
    summary: 'The tribute, story, timeline, photos and memories.',
    advice: 'Print it at home on both sides of the paper, or choose the square size for a print shop.',
  },
};

export const printedKeepsakes: Record<Phase, typeof ofMemorial> = {
  living: {
    card: { ...ofMemorial.card, summary: 'To ask for stories or to say thank you, in your own words.' },
    frame: { ...ofMemorial.frame, summary: 'With the name and a QR code that opens the page.' },
    book: {
      ...ofMemorial.book,
      title: 'A book',
      summary: 'Your words, the timeline, photos and everyone’s stories.',
    },
  },
  memorial: ofMemorial,
};

export type PrintedKeepsake = keyof typeof ofMemorial;

/** What a keepsake is made from. It never holds a veiled photo. */
export interface PrintContent {
  pet: Pet;
  /** In the memorial's language, which the browser may not have. */
  cardMessages: CardMessage[];
  code: QrCode;
  mainPhoto: MediaItem | null;
  /** The one that was chosen, or else the main photo. */
  photo: MediaItem | null;
  /** Those that are offered as a choice. */
  photos: MediaItem[];
}

export type PrintedMemorial = Pick<Memorial, 'id' | 'privacy' | 'hasPassword'>;

export interface PrintView {
  memorial: PrintedMemorial;
  keepsake: PrintedKeepsake;
  content: PrintContent;
  choices: PrintChoices;
  book: BookSummary | null;
  preview: Preview;
}

export function isPrintedKeepsake(value: string): value is PrintedKeepsake {
  return Object.hasOwn(ofMemorial, value);
}

export function printPath(memorialId: string, keepsake: PrintedKeepsake): string {
  return href('/memorial/:id/print/:keepsake', { id: memorialId, keepsake });
}
