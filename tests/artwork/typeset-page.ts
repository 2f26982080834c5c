import * as mupdf from 'mupdf';
import { typeset } from '~/features/artwork/typesetting/typeset.server';

export const pageWidth = 200;

/** One page, as tall as its content, with no margins. */
export function typesetPage(body, data = {}, folder = undefined) {
  const source = `#import "/text.typ": *
#show: with-our-fonts
#set page(width: ${pageWidth}pt, height: auto, margin: (x: 0pt, y: 10pt))
#set text(size: 10pt)
${body}`;
  return typeset({ sources: { 'main.typ': source }, data, folder });
}

/** What the PDF draws. A missing character's box is glyph 0, except in the emoji font, which the PDF numbers anew. */
export async function glyphsOf(body, data) {
  const page = mupdf.Document.openDocument((await typesetPage(body, data)).pdf(), 'application/pdf').loadPage(
    0,
  );
  const glyphs = [];
  const device = new mupdf.Device({
    fillText: (text, placement) =>
      text.walk({
        showGlyph(font, matrix, id, codePoint) {
          // The later characters of a ligature have no glyph of their own.
          if (id < 0) return;
          const [size, , , , x, y] = mupdf.Matrix.concat(matrix, placement);
          const name = /Pawlight-(\w+)/.exec(font.getName())?.[1] ?? font.getName();
          glyphs.push({
            character: String.fromCodePoint(Math.max(0, codePoint)),
            font: name,
            isMissing: id === 0 && name !== 'emoji',
            id,
            size,
            x,
            y: Math.round(y * 10) / 10,
            right: x + font.advanceGlyph(id) * size,
          });
        },
      }),
  });
  page.run(device, mupdf.Matrix.identity);
  device.close();
  return glyphs;
}

export const writtenGlyphs = (words) => glyphsOf('#written(data.words)', { words });
export const textOf = (glyphs) => glyphs.map(({ character }) => character).join('');
export const fontsOf = (glyphs) => [
  ...new Set(glyphs.filter(({ character }) => character.trim()).map(({ font }) => font)),
];

/** Each line's characters, from left to right. */
export function linesOf(glyphs) {
  const heights = [...new Set(glyphs.map(({ y }) => y))];
  return heights.map((y) => textOf(glyphs.filter((glyph) => glyph.y === y).sort((a, b) => a.x - b.x)).trim());
}
