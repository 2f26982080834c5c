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

// sharp cannot write HEVC, so this is `CORNERS` at 128 by 64, encoded once with x265.
const HEVC_SETTINGS =
  'AQFgAAAAkAAAAAAAHvAA/P34+AAADwOgAAEAGEABDAH//wFgAAADAJAAAAMAAAMAHpWYCaEAAQArQgEBAWAAAAMAkAAAAwAAAwAeoBAgQWWVmkkyubgQEDAgAAADACAAAAMDIaIAAQAGRAHBcaES';
const HEVC_FRAME =
  'AAAAeCgBrwT4Kkw39WKn/90n7/6P4wH5vh9RNAzTDpuR6+G+Kt7GeCX7CVVqr0zRGy/6mayxFHi06uLxkrIuS4XpEXxH4r1c4/60cV5PcllVZNty4mjh7KxhfhGqdBd+v2wMLCidCVknY+hJGmvnxUIKZZr2yYEWL8IpqA==';

/** The samples in the corners of a `deep` picture, from 0 to 1. What color they are depends on its color space. */
export const SIGNALS = [
  [0.5, 0.4, 0.3],
  [0.3, 0.5, 0.35],
  [0.4, 0.45, 0.6],
  [0.7, 0.6, 0.4],
];

// `SIGNALS` at 128 by 64 in ten bits, with BT.2020's matrix at full range, encoded once with x265.
const DEEP_SETTINGS =
  'AQIgAAAAkAAAAAAAHvAA/P36+gAADwOgAAEAGEABDAH//wIgAAADAJAAAAMAAAMAHpWYCaEAAQAsQgEBAiAAAAMAkAAAAwAAAwAeoBAgQTZZWaSTK5uBAQSCAAADAAIAAAMAMhCiAAEABkQBwXGhEg==';
const DEEP_FRAME =
  'AAAATCgBrwZ4YWbVftB///8wt+h9XbYDucMvoSvkftY5//k6Yb9gjaaK2NLeJJP/466QwB61XYTRNadAbbyrvhuUFrv9XM//xV1Y+UoJo4A=';

type HeicOptions = {
  icc?: Buffer;
  /** With null there is no `irot` box. */
  quarterTurnsLeft?: number | null;
  claimedSize?: [number, number];
  exif?: Buffer;
  /** Makes it a picture of `SIGNALS`, with these code points for its primaries and its transfer. */
  deep?: number[];
};

export function heicPhoto({
  icc,
  quarterTurnsLeft = 0,
  claimedSize = [128, 64],
  exif,
  deep,
}: HeicOptions = {}) {
  const frame = Buffer.from(deep ? DEEP_FRAME : HEVC_FRAME, 'base64');
  const properties = [
    box('hvcC', Buffer.from(deep ? DEEP_SETTINGS : HEVC_SETTINGS, 'base64')),
    box('ispe', 0, ...claimedSize),
    ...(icc ? [box('colr', 'prof', icc)] : []),
    ...(deep ? [box('colr', 'nclx', [0, deep[0], 0, deep[1], 0, 9, 0x80])] : []),
    ...(quarterTurnsLeft === null ? [] : [box('irot', [quarterTurnsLeft])]),
  ];
  return heifFile('heic', frame, properties, exif);
}

/** Gives an AVIF of 128 by 64 from sharp these code points for its primaries and its transfer. */
export function avifInColorSpace(avif: Buffer, [primaries, transfer]: number[]) {
  const contentOf = (type: string) => {
    const at = avif.indexOf(type);
    return avif.subarray(at + 4, at - 4 + avif.readUInt32BE(at - 4));
  };
  return heifFile('avif', contentOf('mdat'), [
    box('av1C', contentOf('av1C')),
    box('ispe', 0, 128, 64),
    box('pixi', contentOf('pixi')),
    box('colr', 'nclx', [0, primaries, 0, transfer, 0, 6, 0x80]),
  ]);
}

function heifFile(brand: 'heic' | 'avif', frame: Buffer, properties: Buffer[], exif?: Buffer) {
  const exifItem = exif ? Buffer.concat([Buffer.from('\0\0\0\x06Exif\0\0'), exif]) : Buffer.alloc(0);
  const items = exif ? 2 : 1;
  const head = (frameOffset: number) =>
    Buffer.concat([
      box('ftyp', brand, 0, 'mif1', brand),
      box(
        'meta',
        0,
        box('hdlr', 0, 0, 'pict', 0, 0, 0, [0]),
        box('pitm', 0, [0, 1]),
        box(
          'iloc',
          0,
          [0x44, 0, 0, items, 0, 1, 0, 0, 0, 1],
          frameOffset,
          frame.length,
          ...(exif ? [[0, 2, 0, 0, 0, 1], frameOffset + frame.length, exifItem.length] : []),
        ),
        box(
          'iinf',
          0,
          [0, items],
          box('infe', [2, 0, 0, 0, 0, 1, 0, 0], brand === 'heic' ? 'hvc1' : 'av01', [0]),
          ...(exif ? [box('infe', [2, 0, 0, 1, 0, 2, 0, 0], 'Exif', [0])] : []),
        ),
        ...(exif ? [box('iref', 0, box('cdsc', [0, 2, 0, 1, 0, 1]))] : []),
        box(
          'iprp',
          box('ipco', ...properties),
          box('ipma', 0, 1, [0, 1, properties.length, ...properties.map((_, index) => 0x81 + index)]),
        ),
      ),
    ]);
  return Buffer.concat([head(head(0).length + 8), box('mdat', frame, exifItem)]);
}

// A second picture of that size and color range, so that a tile in the wrong place shows.
const STRIPES_SETTINGS =
  'AQFgAAAAkAAAAAAAHvAA/P34+AAADwOgAAEAGEABDAH//wFgAAADAJAAAAMAAAMAHpWYCaEAAQArQgEBAWAAAAMAkAAAAwAAAwAeoBAgQWWVmkkyubgQEDAgAAADACAAAAMDIaIAAQAHRAHBcrQiQA==';
const STRIPES_FRAME =
  'AAAAVSgBrwYY/fuJ3/5/yIMLKiB1X19+1yVLtaoMymZqJi5j6zFgO2qX4Xcl924RFt+oZaPcszP0w/7+hnUmaukHDWtoamBYQLrQOeW6ZBnCkT0kcdAqf4A=';

type HeicGridOptions = {
  quarterTurnsLeft?: number;
  mirror?: number;
  crop?: [number, number, number, number];
};

/** Three tiles by two, as a phone stores a photo. The picture is 350 by 100, so the last tiles stick out. */
export function heicGrid({ quarterTurnsLeft = 0, mirror, crop }: HeicGridOptions = {}) {
  const frame = Buffer.from(HEVC_FRAME, 'base64');
  const grid = Buffer.from([0, 0, 1, 2, 350 >> 8, 350 & 255, 0, 100]);
  const stripes = Buffer.from(STRIPES_FRAME, 'base64');
  const isStriped = (id: number) => [2, 3, 5].includes(id);
  const tiles = [2, 3, 4, 5, 6, 7];
  const gridProperties = [
    box('ispe', 0, 350, 100),
    // Its width, its height, and how far its center is moved to the right and down.
    ...(crop ? [box('clap', ...crop.flatMap((value) => [value, 1]))] : []),
    box('irot', [quarterTurnsLeft]),
    ...(mirror === undefined ? [] : [box('imir', [mirror])]),
  ];
  const place = (id: number, offset: number, length: number) => [[0, id, 0, 0, 0, 1], offset, length];
  const head = (start: number) =>
    Buffer.concat([
      box('ftyp', 'heic', 0, 'mif1heic'),
      box(
        'meta',
        0,
        box('hdlr', 0, 0, 'pict', 0, 0, 0, [0]),
        box('pitm', 0, [0, 1]),
        box(
          'iloc',
          0,
          [0x44, 0, 0, 7],
          ...place(1, start, grid.length),
          ...tiles.flatMap((id) =>
            isStriped(id)
              ? place(id, start + grid.length + frame.length, stripes.length)
              : place(id, start + grid.length, frame.length),
          ),
        ),
        box(
          'iinf',
          0,
          [0, 7],
          box('infe', [2, 0, 0, 0, 0, 1, 0, 0], 'grid', [0]),
          ...tiles.map((id) => box('infe', [2, 0, 0, 1, 0, id, 0, 0], 'hvc1', [0])),
        ),
        box('iref', 0, box('dimg', [0, 1, 0, 6], ...tiles.map((id) => [0, id]))),
        box(
          'iprp',
          box(
            'ipco',
            box('hvcC', Buffer.from(HEVC_SETTINGS, 'base64')),
            box('ispe', 0, 128, 64),
            box('hvcC', Buffer.from(STRIPES_SETTINGS, 'base64')),
            ...gridProperties,
          ),
          box(
            'ipma',
            0,
            7,
            [0, 1, gridProperties.length, ...gridProperties.map((_, index) => 0x84 + index)],
            ...tiles.map((id) => [0, id, 2, isStriped(id) ? 0x83 : 0x81, 0x82]),
          ),
        ),
      ),
    ]);
  return Buffer.concat([head(head(0).length + 8), box('mdat', grid, frame, stripes)]);
}

/** An ISO media box. A number is written as four bytes. */
function box(type: string, ...parts: (number | number[] | string | Buffer)[]) {
  const bytes = (part: (typeof parts)[number]) =>
    typeof part === 'number' ? Buffer.from(part.toString(16).padStart(8, '0'), 'hex') : Buffer.from(part);
  const body = Buffer.concat([type, ...parts].map(bytes));
  return Buffer.concat([bytes(body.length + 4), body]);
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
