import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { MediaItem } from '~/features/media/media-item';
import type { Memorial, Pet, Phase } from '~/features/memorials/memorial';
import type { Language } from '~/lib/language/languages';
import type { BookSummary } from './book/book-summary';
import type { CardMessage } from './card-occasions';
import type { Preview } from './preview/preview';
import type { PrintChoices } from './print-choices';
import type { QrCode } from './qr-code';

const keepsakes = ['card', 'frame', 'book'] as const;

export type PrintedKeepsake = (typeof keepsakes)[number];

export function printedKeepsakes(
  phase: Phase,
): Record<PrintedKeepsake, Record<'title' | 'summary' | 'advice', string>> {
  const ofMemorial = {
    card: {
      title: t`A folded card`,
      summary: t`For sympathy, celebration or thanks, in your own words.`,
      advice: t`Print on both sides of one sheet, flipping on the short edge, then fold it in half.`,
    },
    frame: {
      title: t`A photo to frame`,
      summary: t`With the name, the dates and a QR code that opens the page.`,
      advice: t`Heavy matte paper looks best behind glass.`,
    },
    book: {
      title: t`A memory book`,
      summary: t`The tribute, story, timeline, photos and memories.`,
      advice: t`Print it at home on both sides of the paper, or choose the square size for a print shop.`,
    },
  };

  if (phase === 'memorial') return ofMemorial;
  return {
    card: { ...ofMemorial.card, summary: t`To ask for stories or to say thank you, in your own words.` },
    frame: { ...ofMemorial.frame, summary: t`With the name and a QR code that opens the page.` },
    book: {
      ...ofMemorial.book,
      title: t`A book`,
      summary: t`Your words, the timeline, photos and everyone’s stories.`,
    },
  };
}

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
  /** The memorial’s, which the pages are in. */
  language: Language;
  keepsake: PrintedKeepsake;
  content: PrintContent;
  choices: PrintChoices;
  book: BookSummary | null;
  preview: Preview;
}

export function isPrintedKeepsake(value: string): value is PrintedKeepsake {
  return keepsakes.some((keepsake) => keepsake === value);
}

export function printPath(memorialId: string, keepsake: PrintedKeepsake): string {
  return href('/memorial/:id/print/:keepsake', { id: memorialId, keepsake });
}
