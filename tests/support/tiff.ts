import { picture } from './photos';

/** A number is a LONG and text is ASCII. `{ short }` is a SHORT, and `{ at }` is the offset of data or of directories. */
type Value = number | string | Buffer | { short: number[] } | { at: (Fields | Buffer)[] };
export type Fields = Record<number, Value>;

/** A big-endian TIFF or EXIF block with these pages. `header` must end where the first page is to begin. */
export function tiffFile(pages: Fields[], header = Buffer.from('MM\0*\0\0\0\x08', 'latin1')) {
  const parts = [header];
  const append = (data: Buffer) => {
    const offset = parts.reduce((sum, part) => sum + part.length, 0);
    parts.push(data, Buffer.alloc(data.length % 2));
    return offset;
  };
  const numbers = (values: number[], bytes: number) =>
    Buffer.from(values.map((value) => value.toString(16).padStart(2 * bytes, '0')).join(''), 'hex');

  function encode(value: Value): [type: number, count: number, data: Buffer] {
    if (typeof value === 'number') return [4, 1, numbers([value], 4)];
    if (typeof value === 'string') return [2, value.length + 1, Buffer.from(`${value}\0`, 'latin1')];
    if (Buffer.isBuffer(value)) return [7, value.length, value];
    if ('short' in value) return [3, value.short.length, numbers(value.short, 2)];
    const offsets = value.at.map((part) => (Buffer.isBuffer(part) ? append(part) : directory(part).offset));
    return [4, offsets.length, numbers(offsets, 4)];
  }

  function directory(fields: Fields) {
    const entries = Object.entries(fields);
    const table = Buffer.alloc(6 + 12 * entries.length);
    const offset = append(table);
    table.writeUInt16BE(entries.length);
    for (const [index, [tag, value]] of entries.entries()) {
      const [type, count, data] = encode(value);
      const place = data.length > 4 ? numbers([append(data)], 4) : data;
      Buffer.concat([numbers([Number(tag), type], 2), numbers([count], 4), place]).copy(
        table,
        2 + 12 * index,
      );
    }
    return { offset, table };
  }

  pages.map(directory).reduce((before, page) => {
    before.table.writeUInt32BE(page.offset, before.table.length - 4);
    return page;
  });
  return Buffer.concat(parts);
}

/** An EXIF block, with the fields of its first directory and those of the camera's. */
export const exifBlock = (image: Fields, photo: Fields = {}) =>
  tiffFile([{ ...image, 0x8769: { at: [photo] } }]);

/** Puts an EXIF block, exactly as it is, into a JPEG that has none. */
export function withExifBlock(jpeg: Buffer, exif: Buffer) {
  const head = Buffer.from('\xff\xe1\0\0Exif\0\0', 'latin1');
  head.writeUInt16BE(exif.length + 8, 2);
  return Buffer.concat([jpeg.subarray(0, 2), head, exif, jpeg.subarray(2)]);
}

/** The fields of an uncompressed page that shows `CORNERS`, or one color. */
export async function rgbPage(width: number, height: number, color?: string): Promise<Fields> {
  const pixels = await picture({ width, height, color }).raw().toBuffer();
  return {
    0x100: width,
    0x101: height,
    0x102: { short: [8, 8, 8] },
    0x103: { short: [1] },
    0x106: { short: [2] },
    0x111: { at: [pixels] },
    0x115: { short: [3] },
    0x116: height,
    0x117: pixels.length,
  };
}
