import type { Box } from '../metadata/heif-properties';
import { pngChunk } from '../metadata/png-chunk';

/** A color space given by the code points of ITU-T H.273 (CICP), which libvips ignores. */
export interface ColorSpace {
  primaries: number;
  transfer: number;
  /** The picture's brightest light, if the file says. */
  peakNits?: number | undefined;
}

export const Primaries = { bt2020: 9, dciP3: 11, displayP3: 12 };
export const Transfer = { pq: 16, hlg: 18, video: [1, 6, 14, 15] };

export function isHdr({ transfer }: ColorSpace): boolean {
  return transfer === Transfer.pq || transfer === Transfer.hlg;
}

/** Undefined if libvips gets the colors right by itself. */
export function heifColorSpace(properties: Box[], icc: Buffer | undefined): ColorSpace | undefined {
  const nclx = properties.find(
    ({ type, content }) =>
      type === 'colr' && content.length >= 8 && content.toString('latin1', 0, 4) === 'nclx',
  )?.content;
  const light = properties.find(({ type, content }) => type === 'clli' && content.length >= 2)?.content;
  const declared = nclx && { primaries: nclx.readUInt16BE(4), transfer: nclx.readUInt16BE(6) };
  return toConvertFrom(declared, icc, light?.readUInt16BE(0));
}

/** Undefined if libvips gets the colors right by itself. */
export function pngColorSpace(file: Buffer, icc: Buffer | undefined): ColorSpace | undefined {
  const light = pngChunk(file, 'cLLI') ?? pngChunk(file, 'cLLi');
  const peakNits = light && light.length >= 4 ? light.readUInt32BE(0) / 10_000 : undefined;
  return toConvertFrom(codePoints(pngChunk(file, 'cICP')), icc, peakNits);
}

function toConvertFrom(
  declared: ColorSpace | undefined,
  icc: Buffer | undefined,
  peakNits: number | undefined,
): ColorSpace | undefined {
  // A profile cannot describe HDR, except by holding the same code points.
  const hdr = [declared, icc && codePointsInProfile(icc)].find((space) => space && isHdr(space));
  if (hdr) return { ...hdr, peakNits };
  return !icc && declared && Object.values(Primaries).includes(declared.primaries) ? declared : undefined;
}

function codePoints(bytes: Buffer | undefined): ColorSpace | undefined {
  const [primaries, transfer] = bytes ?? [];
  return primaries && transfer ? { primaries, transfer } : undefined;
}

function codePointsInProfile(icc: Buffer): ColorSpace | undefined {
  const tagStart = 'cicp\0\0\0\0';
  const at = icc.indexOf(tagStart, 0, 'latin1');
  return at < 0 ? undefined : codePoints(icc.subarray(at + tagStart.length, at + tagStart.length + 2));
}
