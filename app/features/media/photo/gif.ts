const EXTENSION = 0x21;
const FRAME = 0x2c;

/** Whether a GIF ends in the middle of a block. libvips would show the frames it got and say nothing. */
export function gifIsCutShort(file: Buffer): boolean {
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
