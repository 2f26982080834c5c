import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';

/** Top left, top right, bottom left and bottom right of every photo that is not given one color. */
export const CORNERS = [
  [200, 60, 50],
  [60, 160, 70],
  [50, 80, 200],
  [230, 200, 60],
];

type PictureOptions = { width?: number; height?: number; color?: string; noisy?: boolean };
type JpegOptions = PictureOptions & { orientation?: number; gps?: boolean; takenOn?: string };

/** A sharp pipeline to save in any format. */
export function picture({ width = 640, height = 480, color, noisy }: PictureOptions = {}) {
  if (color) return sharp({ create: { width, height, channels: 3, background: color } });
  const pixels = noisy ? randomBytes(width * height * 3) : Buffer.alloc(width * height * 3);
  for (let y = 0; y < height && !noisy; y++) {
    const [left, right] = CORNERS.slice(y < height / 2 ? 0 : 2);
    const row = pixels.subarray(y * width * 3, (y + 1) * width * 3);
    row.fill(Buffer.from(left)).fill(Buffer.from(right), (width >> 1) * 3);
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}

/** How a camera stores the upright picture for each EXIF orientation: mirrored or not, then turned. */
const STORED_AS = [
  [false, 0],
  [true, 0],
  [false, 180],
  [true, 180],
  [true, 270],
  [false, 270],
  [true, 90],
  [false, 90],
] as const;

/** `width` and `height` are upright. `noisy` with the default size gives a file over 5 MB. */
export function jpegPhoto({ orientation = 1, gps, takenOn, ...options }: JpegOptions = {}) {
  const [mirrored, angle] = STORED_AS[orientation - 1];
  const image = picture(options.noisy ? { width: 3200, height: 2400, ...options } : options);
  return image
    .flop(mirrored)
    .rotate(angle)
    .withMetadata({ orientation })
    .withExif({
      IFD0: { Make: 'Pawlight test camera' },
      IFD2: takenOn ? { DateTimeOriginal: takenOn.replaceAll('-', ':').replace('T', ' ') } : {},
      IFD3: gps
        ? {
            GPSLatitudeRef: 'N',
            GPSLatitude: '41/1 52/1 0/1',
            GPSLongitudeRef: 'W',
            GPSLongitude: '87/1 37/1 0/1',
          }
        : {},
    })
    .jpeg({ quality: 95 })
    .toBuffer();
}

type AnimationOptions = { width?: number; height?: number; frames?: number };

/** Each frame is the next color of `CORNERS`, shown for 200 ms. */
async function animation(format: 'gif' | 'webp', { width = 120, height = 80, frames = 4 }: AnimationOptions) {
  const pixels = Buffer.concat(
    Array.from({ length: frames }, (_, frame) =>
      Buffer.alloc(width * height * 3, Buffer.from(CORNERS[frame % 4])),
    ),
  );
  return sharp(pixels, { raw: { width, height: height * frames, channels: 3, pageHeight: height } })
    .toFormat(format, { delay: Array(frames).fill(200) })
    .toBuffer();
}

export const animatedGif = (options: AnimationOptions = {}) => animation('gif', options);
export const animatedWebp = (options: AnimationOptions = {}) => animation('webp', options);

export function svgFile() {
  return Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle r="40"/></svg>');
}

export function halfOf(file: Buffer) {
  return file.subarray(0, file.length >> 1);
}

/** A small file whose header claims 64 megapixels. */
export async function oversizedPng() {
  const png = await picture().png().toBuffer();
  png.writeUInt32BE(8000, 16);
  png.writeUInt32BE(8000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

/** A small file whose header claims 225 megapixels, or the size given. */
export async function oversizedJpeg(side = 15_000) {
  const jpeg = await picture().jpeg().toBuffer();
  const frame = jpeg.indexOf('ffc00011', 0, 'hex');
  jpeg.writeUInt16BE(side, frame + 5);
  jpeg.writeUInt16BE(side, frame + 7);
  return jpeg;
}

type BmpOptions = { depth?: 8 | 24 | 32; topDown?: boolean; alpha?: number; gap?: number };

/** 62 by 40, so that rows need padding. `gap` is the number of spare bytes before the rows. */
export function bmpPhoto({ depth = 24, topDown = false, alpha = 0, gap = 0 }: BmpOptions = {}) {
  const [width, height] = [62, 40];
  const colors = CORNERS.map(([red, green, blue]) => [blue, green, red, alpha]);
  const palette = depth === 8 ? colors.flat() : [];
  const start = 54 + palette.length + gap;
  const stride = Math.ceil((width * depth) / 32) * 4;
  const file = Buffer.alloc(start + stride * height);
  file.write('BM');
  const fields = {
    2: file.length,
    10: start,
    14: 40,
    18: width,
    22: topDown ? -height : height,
    26: 1,
    28: depth,
  };
  for (const [offset, value] of Object.entries(fields)) file.writeInt32LE(value, Number(offset));
  file.writeUInt32LE(palette.length / 4, 46);
  file.set(palette, 54);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const corner = (y < height / 2 ? 0 : 2) + (x < width / 2 ? 0 : 1);
      const at = start + (topDown ? y : height - 1 - y) * stride + (x * depth) / 8;
      file.set(depth === 8 ? [corner] : colors[corner].slice(0, depth / 8), at);
    }
  }
  return file;
}

/** The stored RGBA values in the middle of each quarter, in the order of `CORNERS`. */
export async function cornersOf(file: Buffer, page = 0) {
  const { data, info } = await sharp(file, { page, ignoreIcc: true })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return [0.25, 0.75].flatMap((y) =>
    [0.25, 0.75].map((x) => {
      const at = (Math.floor(y * info.height) * info.width + Math.floor(x * info.width)) * 4;
      return [...data.subarray(at, at + 4)];
    }),
  );
}

/** The largest difference in any channel that `expected` gives. */
export function colorError(actual: number[][], expected: number[][]) {
  return Math.max(
    ...expected.flatMap((color, at) => color.map((value, c) => Math.abs(value - actual[at][c]))),
  );
}
