import type { TimelineEvent } from '~/features/life/timeline';
import type { Photo } from '~/features/media/picture';
import type { Memorial, Pet } from '~/features/memorials/memorial';
import type { Memory } from '~/features/tributes/memory';
import type { Choices } from './choices';

export const keepsakes = {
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

export type Keepsake = keyof typeof keepsakes;

/** Bounds the work that one book can ask of the server. */
export const bookLimits = { photos: 48, memories: 60, memoryCharacters: 30_000, memoryPhotos: 24 };

export interface QrCode {
  address: string;
  /** Squares along one side, the blank border included. */
  size: number;
  path: string;
}

/** What a keepsake is made from. It never holds a veiled photo. */
export interface Content {
  pet: Pet;
  code: QrCode;
  mainPhoto: Photo | null;
  photos: Photo[];
  book: BookContent | null;
}

export interface BookContent {
  story: string;
  details: { label: string; text: string }[];
  events: TimelineEvent[];
  memories: Memory[];
  leftOut: { photos: number; memories: number; memoryPhotos: number };
}

export type Printed = Pick<Memorial, 'id' | 'privacy' | 'hasPassword'>;

export interface PrintView {
  memorial: Printed;
  keepsake: Keepsake;
  content: Content;
  choices: Choices;
  /** The characters that our fonts cannot draw. */
  missing: string[];
}

export function isKeepsake(value: string): value is Keepsake {
  return Object.hasOwn(keepsakes, value);
}

export function printPath(memorialId: string, keepsake: Keepsake): string {
  return `/memorial/${memorialId}/print/${keepsake}`;
}
