import { graphemesOf } from '~/lib/text/graphemes';
import { lineHeight, type Box, type Paragraph, type TextColumn } from './storyboard';

/**
 * Leaves out empty paragraphs, and makes the rest smaller until they fit the box. The player and the video have
 * different fonts for some scripts, so widths are estimated, and err wide.
 */
export function textColumn(
  box: Box,
  wanted: Paragraph[],
  align: TextColumn['align'] = 'middle',
): TextColumn | null {
  let paragraphs = wanted
    .filter(({ text }) => text !== '')
    .map((paragraph, at) => (at === 0 ? { ...paragraph, spaceAbove: 0 } : paragraph));
  if (paragraphs.length === 0) return null;
  const heightOf = ({ text, size, spaceAbove }: Paragraph): number =>
    spaceAbove + countLines(text, box.width / size) * size * lineHeight;
  while (paragraphs.reduce((sum, paragraph) => sum + heightOf(paragraph), 0) > box.height)
    paragraphs = paragraphs.map((paragraph) => ({
      ...paragraph,
      size: Math.floor(paragraph.size * 0.95),
      spaceAbove: Math.floor(paragraph.spaceAbove * 0.95),
    }));
  return { box, align, paragraphs };
}

/** The size, up to `largest`, at which a name takes one line, or else a readable size for several. */
export function sizeOfName(name: string, largest: number, width: number): number {
  return Math.round(Math.min(largest, Math.max(largest * 0.45, width / emsOf(name))));
}

export function emsOf(text: string): number {
  let ems = 0;
  for (const grapheme of graphemesOf(text)) {
    if (/\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(grapheme)) ems += 1.3;
    else if (/[MWmw\u2e80-\u{3ffff}]/u.test(grapheme)) ems += 1;
    else if (/[ .,'’ijlft]/.test(grapheme)) ems += 0.34;
    else ems += /[\p{Lu}\p{sc=Devanagari}]/u.test(grapheme) ? 0.78 : 0.6;
  }
  return ems;
}

function countLines(text: string, emsInLine: number): number {
  let lines = 0;
  for (const paragraph of text.split('\n')) {
    let used = Infinity;
    for (const word of paragraph.split(' ').map((each) => emsOf(each) + 0.3)) {
      if (used + word <= emsInLine + 0.3) used += word;
      else {
        const taken = Math.max(1, Math.ceil((word - 0.3) / emsInLine));
        lines += taken;
        used = word - (taken - 1) * emsInLine;
      }
    }
  }
  return lines;
}
