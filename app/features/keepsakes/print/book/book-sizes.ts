import { t } from '@lingui/core/macro';
import type { Size } from '~/features/media/framing/frame';

/** In points. `width` and `height` are those of the trimmed page, and the margins are measured from its edges. */
export interface BookSize extends Size {
  /** What a print shop cuts off each edge. */
  bleed: number;
  margin: { top: number; bottom: number; inside: number; outside: number };
  /** The width of running text. */
  measure: number;
  textSize: number;
  /** The room that a chapter's title takes above its first photos. */
  titleHeight: number;
}

const homePrinted = {
  bleed: 0,
  margin: { top: 58, bottom: 68, inside: 68, outside: 50 },
  measure: 410,
  textSize: 12,
  titleHeight: 170,
};

export const bookSizes = {
  letter: { ...homePrinted, width: 612, height: 792 },
  a4: { ...homePrinted, width: 595.28, height: 841.89 },
  square: {
    width: 576,
    height: 576,
    bleed: 9,
    margin: { top: 46, bottom: 54, inside: 60, outside: 44 },
    measure: 390,
    textSize: 11,
    titleHeight: 120,
  },
} satisfies Record<string, BookSize>;

/** A sheet of 150 gsm (100 lb) coated paper, which carries two pages. */
const sheetMillimeters = 0.14;
const coverMillimeters = 0.6;

export const pointsPerMillimeter = 72 / 25.4;

/** For a softcover with a glued spine, to a tenth of a millimeter. */
export function spineMillimeters(pageCount: number): number {
  return Math.round(((pageCount / 2) * sheetMillimeters + coverMillimeters) * 10) / 10;
}

const widestSpine = 80;

/** The width in millimeters that someone typed, or null if it is blank or cannot be one. */
export function typedSpine(typed: string): number | null {
  const width = Number(/^(\d+(?:[.,]\d+)?) *(?:mm)?$/i.exec(typed.trim())?.[1]?.replace(',', '.'));
  return width > 0 && width <= widestSpine ? width : null;
}

export function spineProblem(typed: string): string | null {
  return typed.trim() && typedSpine(typed) === null
    ? t`Please give the spine in millimeters, up to ${{ most: widestSpine }}, such as 6.5.`
    : null;
}
