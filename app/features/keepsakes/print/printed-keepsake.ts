import { href } from 'react-router';
import type { MediaItem } from '~/features/media/media-item';
import type { TimelineEvent } from '~/features/memorial-page/timeline/timeline';
import type { Memorial, Pet } from '~/features/memorials/memorial';
import type { Memory } from '~/features/tributes/memories/memory';
import type { Preview } from './preview/preview';
import type { PrintChoices } from './print-choices';

export const printedKeepsakes = {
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
    advice: 'Print it at home, or take the file to a copy shop to have it bound.',
  },
} as const;

export type PrintedKeepsake = keyof typeof printedKeepsakes;

/** Bounds the work that one book can ask of the server. */
export const bookLimits = { photos: 48, memories: 60, memoryCharacters: 30_000, memoryPhotos: 24 };

export const scanCaption = 'Scan to visit the memorial';

export interface QrCode {
  address: string;
  /** Squares along one side, the blank border included. */
  size: number;
  path: string;
}

/** What a keepsake is made from. It never holds a veiled photo. */
export interface PrintContent {
  pet: Pet;
  code: QrCode;
  mainPhoto: MediaItem | null;
  /** The one that was chosen, or else the main photo. */
  photo: MediaItem | null;
  /** Those that are offered as a choice. */
  photos: MediaItem[];
}

export interface BookContent {
  story: string;
  details: { label: string; text: string }[];
  events: TimelineEvent[];
  memories: Memory[];
  leftOut: { photos: number; memories: number; memoryPhotos: number };
}

export type PrintedMemorial = Pick<Memorial, 'id' | 'privacy' | 'hasPassword'>;

export interface PrintView {
  memorial: PrintedMemorial;
  keepsake: PrintedKeepsake;
  content: PrintContent;
  choices: PrintChoices;
  book: BookContent | null;
  preview: Preview;
}

export function isPrintedKeepsake(value: string): value is PrintedKeepsake {
  return Object.hasOwn(printedKeepsakes, value);
}

export function printPath(memorialId: string, keepsake: PrintedKeepsake): string {
  return href('/memorial/:id/print/:keepsake', { id: memorialId, keepsake });
}
