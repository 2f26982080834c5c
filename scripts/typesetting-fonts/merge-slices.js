import { codePointsOf, openFont, readTables, uint16, uint32, writeTables } from './font-tables.js';

/**
 * Joins the slices of a Chinese, Japanese or Korean font, since Typst takes one file for each face. Only outlines and
 * widths are kept, which is all that these scripts need when they are set in lines.
 * @param {Buffer[]} slices Static TrueType fonts.
 * @returns {Buffer}
 */
export function mergeSlices(slices) {
  const tables = slices.map(readTables);
  const [first = {}] = tables;
  /** @type {Map<number, Glyph>} */
  const byCodePoint = new Map();
  for (const [index, slice] of slices.entries()) {
    const font = openFont(slice);
    for (const codePoint of codePointsOf(font))
      byCodePoint.set(codePoint, readGlyph(tables[index] ?? {}, font.glyphForCodePoint(codePoint).id));
  }
  const sorted = [...byCodePoint].sort(([one], [other]) => one - other);
  const glyphs = [readGlyph(first, 0), ...sorted.map(([, glyph]) => glyph)];

  let end = 0;
  return writeTables({
    'OS/2': table(first, 'OS/2'),
    post: table(first, 'post'),
    name: table(first, 'name'),
    head: withUint16(table(first, 'head'), hasLongOffsetsAt, 1),
    hhea: withUint16(table(first, 'hhea'), widthCountAt, glyphs.length),
    maxp: withUint16(table(first, 'maxp'), glyphCountAt, glyphs.length),
    hmtx: Buffer.concat(glyphs.map(({ metrics }) => metrics)),
    glyf: Buffer.concat(glyphs.map(({ outline }) => outline)),
    loca: Buffer.concat([uint32(0), ...glyphs.map(({ outline }) => uint32((end += outline.length)))]),
    cmap: characterMap(sorted.map(([codePoint]) => codePoint)),
  });
}

/** @typedef {{ outline: Buffer, metrics: Buffer }} Glyph */

const hasLongOffsetsAt = 50;
const widthCountAt = 34;
const glyphCountAt = 4;

/** @type {(tables: Record<string, Buffer>, id: number) => Glyph} */
function readGlyph(tables, id) {
  const loca = table(tables, 'loca');
  const isLong = table(tables, 'head').readUInt16BE(hasLongOffsetsAt) === 1;
  const [start, end] = [id, id + 1].map((at) =>
    isLong ? loca.readUInt32BE(4 * at) : 2 * loca.readUInt16BE(2 * at),
  );
  const outline = table(tables, 'glyf').subarray(start, end);
  if (outline.length > 0 && outline.readInt16BE(0) < 0)
    throw new Error('A glyph refers to others, whose numbers would change in a merged font');

  // Glyphs past the last width share it, and have only a left side bearing.
  const hmtx = table(tables, 'hmtx');
  const widths = table(tables, 'hhea').readUInt16BE(widthCountAt);
  const width = hmtx.readUInt16BE(4 * Math.min(id, widths - 1));
  const bearing = hmtx.readUInt16BE(id < widths ? 4 * id + 2 : 2 * (widths + id));
  return { outline, metrics: uint16(width, bearing) };
}

/**
 * A `cmap` of format 12, which gives the code points glyphs 1, 2, 3 and so on.
 * @type {(codePoints: number[]) => Buffer}
 */
function characterMap(codePoints) {
  const [windows, fullUnicode] = [3, 10];
  return Buffer.concat([
    uint16(0, 1, windows, fullUnicode),
    uint32(12),
    uint16(12, 0),
    uint32(16 + 12 * codePoints.length, 0, codePoints.length),
    ...codePoints.map((codePoint, index) => uint32(codePoint, codePoint, index + 1)),
  ]);
}

/** @type {(tables: Record<string, Buffer>, tag: string) => Buffer} */
function table(tables, tag) {
  const found = tables[tag];
  if (!found) throw new Error(`A slice has no ${tag} table`);
  return found;
}

/** @type {(original: Buffer, offset: number, value: number) => Buffer} */
function withUint16(original, offset, value) {
  const copy = Buffer.from(original);
  copy.writeUInt16BE(value, offset);
  return copy;
}
