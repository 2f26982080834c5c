// EXIF, Apple's maker note, TIFF and most RAW formats share this structure. The EXIF libraries do not follow a TIFF's
// pages or its subdirectories, which is where a RAW file's pictures are.

export const Tag = {
  newSubfileType: 0xfe,
  width: 0x100,
  height: 0x101,
  compression: 0x103,
  photometric: 0x106,
  make: 0x10f,
  model: 0x110,
  stripOffsets: 0x111,
  orientation: 0x112,
  stripByteCounts: 0x117,
  software: 0x131,
  dateTime: 0x132,
  subdirectories: 0x14a,
  jpegOffset: 0x201,
  jpegLength: 0x202,
  exposureTime: 0x829a,
  fNumber: 0x829d,
  exifDirectory: 0x8769,
  exifVersion: 0x9000,
  dateTimeOriginal: 0x9003,
  dateTimeDigitized: 0x9004,
  makerNote: 0x927c,
  pixelWidth: 0xa002,
  pixelHeight: 0xa003,
  fileSource: 0xa300,
  dngVersion: 0xc612,
};

/** By the number of a field's type. */
const VALUE_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];
const MAX_PAGES = 16;
const MAX_NUMBERS = 8;
const MAX_FIELDS = 500;
const MAX_TEXT_BYTES = 256;

interface Layout {
  data: Buffer;
  littleEndian: boolean;
  /** 8 in a BigTIFF. */
  offsetBytes: 4 | 8;
}

/** One directory of tagged fields. Whatever points outside the data is read as absent. */
export class TiffDirectory {
  /** Where the next page's directory is, or 0. */
  readonly next: number;
  private readonly layout: Layout;
  private readonly fields = new Map<number, { bytes: Buffer; valueBytes: number }>();

  constructor(layout: Layout, start: number) {
    this.layout = layout;
    const { data, offsetBytes } = layout;
    const [countBytes, fieldBytes] = offsetBytes === 8 ? [8, 20] : [2, 12];
    const count = Math.min(readNumber(layout, start, countBytes), MAX_FIELDS);
    for (let index = 0; index < count; index++) {
      const at = start + countBytes + index * fieldBytes;
      const valueBytes = VALUE_BYTES[readNumber(layout, at + 2, 2)] ?? 0;
      const length = valueBytes * readNumber(layout, at + 4, offsetBytes);
      const inline = at + 4 + offsetBytes;
      const from = length > offsetBytes ? readNumber(layout, inline, offsetBytes) : inline;
      if (length > 0 && from < data.length)
        this.fields.set(readNumber(layout, at, 2), { bytes: data.subarray(from, from + length), valueBytes });
    }
    this.next = readNumber(layout, start + countBytes + count * fieldBytes, offsetBytes);
  }

  bytes(tag: number): Buffer | undefined {
    return this.fields.get(tag)?.bytes;
  }

  text(tag: number): string | undefined {
    return this.bytes(tag)?.toString('latin1', 0, MAX_TEXT_BYTES).replaceAll('\0', ' ').trim();
  }

  number(tag: number): number | undefined {
    return this.numbers(tag)[0];
  }

  /** The directories that a field points to. */
  children(tag: number): TiffDirectory[] {
    return this.numbers(tag).map((start) => new TiffDirectory(this.layout, start));
  }

  private numbers(tag: number): number[] {
    const field = this.fields.get(tag);
    if (!field) return [];
    const { bytes, valueBytes } = field;
    return Array.from({ length: Math.min(bytes.length / valueBytes, MAX_NUMBERS) }, (_, index) =>
      readNumber({ ...this.layout, data: bytes }, index * valueBytes, valueBytes),
    );
  }
}

/** The directory of each page. There are none if `data` does not begin as a TIFF does. */
export function readTiffPages(data: Buffer): TiffDirectory[] {
  const start = data.toString('hex', 0, 4);
  if (!/^(49492[ab]00|4d4d002[ab])/.test(start)) return [];
  const offsetBytes = start.includes('2b') ? 8 : 4;
  const layout = { data, littleEndian: start.startsWith('49'), offsetBytes } as const;
  const pages = new Map<number, TiffDirectory>();
  let at = readNumber(layout, offsetBytes, offsetBytes);
  while (at > 0 && !pages.has(at) && pages.size < MAX_PAGES) {
    const page = new TiffDirectory(layout, at);
    pages.set(at, page);
    at = page.next;
  }
  return [...pages.values()];
}

function readNumber({ data, littleEndian }: Layout, at: number, bytes: number): number {
  if (at + bytes > data.length) return 0;
  if (bytes === 8) return Number(littleEndian ? data.readBigUInt64LE(at) : data.readBigUInt64BE(at));
  return littleEndian ? data.readUIntLE(at, bytes) : data.readUIntBE(at, bytes);
}
