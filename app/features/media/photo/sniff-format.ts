export type PhotoFormat = 'jpeg' | 'png' | 'gif' | 'webp' | 'avif' | 'heic' | 'tiff' | 'bmp';

// Matched against the first bytes in hex.
const SIGNATURES: [PhotoFormat, RegExp][] = [
  ['jpeg', /^ffd8ff/],
  ['png', /^89504e470d0a1a0a/],
  ['gif', /^474946383[79]61/],
  ['webp', /^52494646.{8}57454250/],
  ['tiff', /^(49492[ab]00|4d4d002[ab])/],
  // Text can start with "BM" too, so the size of the header has to be a known one.
  ['bmp', /^424d.{24}(28|34|38|6c|7c)000000/],
];

/**
 * Detects the format from the first bytes. Files in any other format must never reach a decoder, because
 * libvips would also parse SVG and more.
 */
export function sniffFormat(file: Buffer): PhotoFormat | null {
  const start = file.toString('hex', 0, 18);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0] ?? sniffHeif(file);
}

function sniffHeif(file: Buffer): PhotoFormat | null {
  // The box length's leading zeros are what tell this from an SVG that opens with "<!--ftyp".
  if (file.toString('latin1', 4, 8) !== 'ftyp' || file.readUInt16BE(0) !== 0) return null;
  const brands: string[] = file.toString('latin1', 8, file.readUInt32BE(0)).match(/.{4}/gs) ?? [];
  if (brands.some((brand) => /avi[fs]/.test(brand))) return 'avif';
  return /hei[cx]|hev[cx]|m[is]f1/.test(brands[0] ?? '') ? 'heic' : null;
}
