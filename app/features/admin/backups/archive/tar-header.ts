export const blockSize = 512;

export interface TarHeader {
  name: string;
  size: number;
  /** In seconds. */
  time: number;
  sha256: string;
}

/** A ustar header. The content's checksum sits in the link field, which `tar` ignores for a plain file. */
export function encodeHeader({ name, size, time, sha256 }: TarHeader): Buffer {
  const block = Buffer.alloc(blockSize);
  block.write(name, 0, 100);
  block.write(['0000600', '0000000', '0000000', octal(size, 11), octal(time, 11), ''].join('\0'), 100);
  block.write(`${' '.repeat(8)}0${sha256}`, 148);
  block.write('ustar\u000000', 257);
  block.write(
    `${octal(
      block.reduce((sum, byte) => sum + byte, 0),
      6,
    )}\0`,
    148,
  );
  return block;
}

/** Null unless the block is, byte for byte, one that `encodeHeader` makes. */
export function decodeHeader(block: Buffer): TarHeader | null {
  const text = (start: number, length: number): string =>
    block.toString('utf8', start, start + length).replace(/\0.*/s, '');
  const [size, time] = [parseInt(text(124, 11), 8), parseInt(text(136, 11), 8)];
  const header = { name: text(0, 100), size, time, sha256: text(157, 64) };
  return size >= 0 && time >= 0 && encodeHeader(header).equals(block) ? header : null;
}

export function paddingAfter(size: number): number {
  return (blockSize - (size % blockSize)) % blockSize;
}

function octal(value: number, digits: number): string {
  return value.toString(8).padStart(digits, '0');
}
