import type { Phase } from '~/features/memorials/memorial';

interface Wording {
  /** Above the name. */
  greeting: string;
  title: (name: string) => string;
  /** Under the page's QR code. */
  scanCaption: string;
}

/** What the card, the frame and the book all print. */
export const printWording: Record<Phase, Wording> = {
  living: {
    greeting: 'With love for',
    title: (name) => `With love for ${name}`,
    scanCaption: 'Scan to visit the page',
  },
  memorial: {
    greeting: 'In loving memory of',
    title: (name) => `Remembering ${name}`,
    scanCaption: 'Scan to visit the memorial',
  },
};
