import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { avifInColorSpace, heicPhoto, SIGNALS } from './heif-photos';
import { picture } from './photos';
import { exifBlock, type Fields, rgbPage, tiffFile } from './tiff';

/** Each color space's code points, and how Chromium 156 shows `SIGNALS` in it on an sRGB screen. */
export const colorSpaces = {
  PQ: { codePoints: [9, 16], shown: ['9b4621', '008a2e', '1766d0', 'ff9002'].map(channels) },
  HLG: { codePoints: [9, 18], shown: ['6b4b36', '006541', '43587a', 'b17b4c'].map(channels) },
  'Display P3': { codePoints: [12, 13], shown: ['856548', '388255', '63749c', 'b8985e'].map(channels) },
};

function channels(hex: string) {
  return [...Buffer.from(hex, 'hex')];
}

function signals() {
  const [width, height] = [128, 64];
  const samples = new Uint16Array(width * height * 3).map((_, at) => {
    const [x, y] = [Math.floor(at / 3) % width, Math.floor(at / 3 / width)];
    return 65535 * SIGNALS[(y < height / 2 ? 0 : 2) + (x < width / 2 ? 0 : 1)][at % 3];
  });
  return sharp(samples, { raw: { width, height, channels: 3 } }).toColorspace('rgb16');
}

export function withPngChunk(png: Buffer, type: string, content: number[] | Buffer) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(content)]);
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(content.length);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}

/** `SIGNALS` in each format that can name its color space by code points. */
export const inColorSpace = {
  png: async (codePoints: number[]) =>
    withPngChunk(await signals().png().toBuffer(), 'cICP', [...codePoints, 0, 1]),
  heic: (codePoints: number[]) => heicPhoto({ deep: codePoints }),
  avif: async (codePoints: number[]) =>
    avifInColorSpace(await signals().avif({ bitdepth: 10, quality: 100, effort: 0 }).toBuffer(), codePoints),
};

/** Stored as 128 by 64, with no `irot` box. */
export const exifTurnedHeic = (orientation: number) =>
  heicPhoto({ quarterTurnsLeft: null, exif: exifBlock({ 0x112: { short: [orientation] } }) });

/** A gray thumbnail of 160 by 120, marked as one. */
export const thumbnailPage = async (): Promise<Fields> => ({ ...(await rgbPage(160, 120, 'gray')), 0xfe: 1 });

type RawOptions = { previewWidth?: number; orientation?: number };

/** RAW files as each maker lays them out, with a sensor of 648 by 488. A `previewWidth` of 0 leaves out the JPEG. */
export async function rawPhotos({ previewWidth = 640, orientation = 1 }: RawOptions = {}) {
  const [width, height] = [previewWidth, previewWidth * 0.75];
  const withPlace = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '41/1 52/1 0/1' } };
  const jpeg = width
    ? await picture({ width, height }).withExif(withPlace).jpeg({ quality: 95 }).toBuffer()
    : Buffer.alloc(8);
  const camera = {
    0x10f: 'Camera',
    0x112: { short: [orientation] },
    0x8769: { at: [{ 0x9003: '2018:04:21 10:00:00', 0xa002: 640 }] },
  };
  const sensor = {
    0xfe: 0,
    0x100: 648,
    0x101: 488,
    0x106: 32803,
    0x111: { at: [Buffer.alloc(99)] },
    0x117: 99,
  };
  const pointer = { 0xfe: 1, 0x103: 6, 0x201: { at: [jpeg] }, 0x202: jpeg.length };
  const strip = { 0x100: width, 0x101: height, 0x103: 7, 0x111: { at: [jpeg] }, 0x117: jpeg.length };
  const first = { ...(await thumbnailPage()), ...camera };
  return {
    dng: tiffFile([
      {
        ...first,
        0xc612: Buffer.from([1, 4, 0, 0]),
        0x14a: { at: [sensor, { ...strip, 0xfe: 1, 0x106: 6 }] },
      },
    ]),
    nef: tiffFile([{ ...first, 0x14a: { at: [pointer, { ...sensor, 0x103: 34713 }] } }]),
    arw: tiffFile([{ ...camera, ...pointer, 0x14a: { at: [{ ...sensor, 0x103: 32767 }] } }]),
    pef: tiffFile([{ ...camera, ...sensor, 0x103: 65535 }, pointer]),
    cr2: tiffFile(
      [{ ...camera, ...strip, 0x103: 6 }],
      Buffer.from('MM\0*\0\0\0\x10CR\x02\0\0\0\0\0', 'latin1'),
    ),
  };
}
