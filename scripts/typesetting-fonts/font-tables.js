// A TrueType file is a directory of tables, which the OpenType specification describes.
import { create } from 'fontkit';

/**
 * @param {Buffer} font
 * @returns {Record<string, Buffer>}
 */
export function readTables(font) {
  return Object.fromEntries(
    Array.from({ length: font.readUInt16BE(4) }, (_, index) => {
      const entry = 12 + 16 * index;
      const start = font.readUInt32BE(entry + 8);
      const table = font.subarray(start, start + font.readUInt32BE(entry + 12));
      return [font.toString('latin1', entry, entry + 4), table];
    }),
  );
}

/**
 * Checksums and search hints are left at zero. Only Typst reads these files, and it writes its own into a PDF.
 * @param {Record<string, Buffer>} tables
 * @returns {Buffer}
 */
export function writeTables(tables) {
  const sorted = Object.entries(tables).sort(([one], [other]) => (one < other ? -1 : 1));
  const directory = [uint32(0x10000), uint16(sorted.length, 0, 0, 0)];
  let offset = 12 + 16 * sorted.length;
  const bodies = sorted.map(([tag, table]) => {
    const padded = Buffer.concat([table], Math.ceil(table.length / 4) * 4);
    directory.push(Buffer.from(tag, 'latin1'), uint32(0, offset, table.length));
    offset += padded.length;
    return padded;
  });
  return Buffer.concat([...directory, ...bodies]);
}

/**
 * Replaces a font's names, and keeps its copyright notice.
 * @param {Buffer} font
 * @param {string} family
 * @param {string} postScriptName
 * @returns {Buffer}
 */
export function renameFont(font, family, postScriptName) {
  const names = Object.entries({ 0: openFont(font).copyright ?? '', 1: family, 6: postScriptName });
  const header = [uint16(0, names.length, 6 + 12 * names.length)];
  const [windows, unicode, english] = [3, 1, 0x409];
  let offset = 0;
  const strings = names.map(([id, name]) => {
    const string = Buffer.from(name, 'utf16le').swap16();
    header.push(uint16(windows, unicode, english, Number(id), string.length, offset));
    offset += string.length;
    return string;
  });
  return writeTables({ ...readTables(font), name: Buffer.concat([...header, ...strings]) });
}

/**
 * @param {Buffer} file
 * @returns {import('fontkit').Font}
 */
export function openFont(file) {
  return /** @type {import('fontkit').Font} */ (create(file));
}

/**
 * @param {import('fontkit').Font} font
 * @returns {number[]}
 */
export function codePointsOf(font) {
  return font.characterSet.filter((codePoint) => font.hasGlyphForCodePoint(codePoint));
}

/** @type {(...values: number[]) => Buffer} */
export function uint16(...values) {
  const bytes = Buffer.alloc(2 * values.length);
  values.forEach((value, index) => bytes.writeUInt16BE(value, 2 * index));
  return bytes;
}

/** @type {(...values: number[]) => Buffer} */
export function uint32(...values) {
  return uint16(...values.flatMap((value) => [value >>> 16, value & 0xffff]));
}
