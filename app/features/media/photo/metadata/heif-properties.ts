export interface Box {
  type: string;
  content: Buffer;
}

const VERSION_AND_FLAGS = 4;

/** The properties of a HEIC's or AVIF's main picture, followed by those of its first tile. sharp reports none of them. */
export function readHeifProperties(file: Buffer): Box[] {
  try {
    const meta = boxesIn(contentOf(boxesIn(file), 'meta').subarray(VERSION_AND_FLAGS));
    const pitm = contentOf(meta, 'pitm');
    const main = pitm.readUIntBE(VERSION_AND_FLAGS, idBytes(pitm));
    const iprp = boxesIn(contentOf(meta, 'iprp'));
    const properties = boxesIn(contentOf(iprp, 'ipco'));
    return [main, ...firstTile(contentOf(meta, 'iref'), main)]
      .flatMap((item) => propertyNumbers(contentOf(iprp, 'ipma'), item))
      .flatMap((number) => properties[number - 1] ?? []);
  } catch (error) {
    // A box ends too soon. Whether the picture can still be read is for its decoder to say.
    if (error instanceof RangeError) return [];
    throw error;
  }
}

function boxesIn(data: Buffer): Box[] {
  const boxes: Box[] = [];
  for (let at = 0; at + 8 <= data.length && boxes.length < 2 ** 15;) {
    const stated = data.readUInt32BE(at);
    const isLong = stated === 1 && at + 16 <= data.length;
    const length = isLong ? Number(data.readBigUInt64BE(at + 8)) : stated;
    if (length < 8) break;
    const content = data.subarray(at + (isLong ? 16 : 8), at + length);
    boxes.push({ type: data.toString('latin1', at + 4, at + 8), content });
    at += length;
  }
  return boxes;
}

function contentOf(boxes: Box[], wanted: string): Buffer {
  return boxes.find(({ type }) => type === wanted)?.content ?? Buffer.alloc(0);
}

/** A box's version says how long the ids of items are in it. */
function idBytes(box: Buffer): number {
  return box[0] ? 4 : 2;
}

function firstTile(iref: Buffer, item: number): number[] {
  const size = idBytes(iref);
  const tiles = boxesIn(iref.subarray(VERSION_AND_FLAGS)).find(
    ({ type, content }) => type === 'dimg' && content.readUIntBE(0, size) === item,
  );
  return tiles ? [tiles.content.readUIntBE(size + 2, size)] : [];
}

function propertyNumbers(ipma: Buffer, item: number): number[] {
  const [size, numberBytes] = [idBytes(ipma), ipma.readUInt8(3) & 1 ? 2 : 1];
  for (let at = VERSION_AND_FLAGS + 4; at < ipma.length;) {
    const [count, first] = [ipma.readUInt8(at + size), at + size + 1];
    if (ipma.readUIntBE(at, size) === item) {
      // The top bit only marks a property as essential.
      const limit = 2 ** (8 * numberBytes - 1);
      return Array.from(
        { length: count },
        (_, n) => ipma.readUIntBE(first + n * numberBytes, numberBytes) % limit,
      );
    }
    at = first + count * numberBytes;
  }
  return [];
}
