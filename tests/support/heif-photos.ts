// sharp cannot write HEVC, so this is `CORNERS` from photos.ts at 128 by 64, encoded once with x265.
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
