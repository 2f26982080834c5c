/** Pictures that people bring and that cannot be decoded here, by the name that their owners know. */
export type UnsupportedFormat = 'RAW' | 'JPEG XL' | 'JPEG 2000' | 'Photoshop' | 'PDF';

// Matched against the first bytes in hex. The RAW formats that are TIFFs are told apart when their header is read.
const SIGNATURES: [UnsupportedFormat, RegExp][] = [
  // Canon's CR3, which is built like an MP4, and CRW.
  ['RAW', /^(.{8}6674797063727820|49491a0000004845415043434452)/],
  // Olympus, Panasonic, Fujifilm, Minolta and Sigma.
  ['RAW', /^(4949524f|4949525308|4d4d4f52|49495500|46554a4946494c4d4343442d524157|004d524d|464f5662)/],
  ['JPEG XL', /^(ff0a|0000000c4a584c200d0a870a)/],
  ['JPEG 2000', /^(ff4fff51|0000000c6a5020200d0a870a)/],
  ['Photoshop', /^38425053000[12]/],
  ['PDF', /^(efbbbf)?(0[9ad]|20)*255044462d/],
];

export function sniffUnsupportedFormat(file: Buffer): UnsupportedFormat | null {
  const start = file.toString('hex', 0, 32);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0] ?? null;
}
