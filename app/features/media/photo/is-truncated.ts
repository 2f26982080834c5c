import type { PhotoFormat } from './sniff-format';

const EXTENSION = 0x21;
const FRAME = 0x2c;

/** Whether a file is truncated, for the formats whose decoders return a partial image with no error. */
export function isTruncated(file: Buffer, format: PhotoFormat): boolean {
  if (format === 'gif') return gifIsTruncated(file);
  return (format === 'heic' || format === 'avif') && heifIsTruncated(file);
}

function gifIsTruncated(file: Buffer): boolean {
  let at = 13 + paletteBytes(file[10]);
  while (file[at] === EXTENSION || file[at] === FRAME) {
    at += file[at] === EXTENSION ? 2 : 11 + paletteBytes(file[at + 9]);
    for (let length = file[at]; length; length = file[at]) at += length + 1;
    at += 1;
  }
  return at > file.length;
}

function paletteBytes(flags: number = 0): number {
  return flags & 0x80 ? 3 * 2 ** ((flags & 0x07) + 1) : 0;
}

/** Only the image data box (`mdat`) has to be complete: some phones append data that is not a valid box. */
function heifIsTruncated(file: Buffer): boolean {
  for (let at = 0; at + 16 <= file.length;) {
    const stated = file.readUInt32BE(at);
    const length = stated === 1 ? Number(file.readBigUInt64BE(at + 8)) : stated;
    if (length < 8) return false;
    if (at + length > file.length) return file.toString('latin1', at + 4, at + 8) === 'mdat';
    at += length;
  }
  return false;
}
