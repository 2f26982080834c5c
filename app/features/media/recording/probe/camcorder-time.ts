import { joinTime } from '../../dates/time-parts';

// Camcorders write their clock into the video's frames, as binary-coded decimals, and ffmpeg does not report it.

/** The wall-clock time in a video's first frame, as YYYY-MM-DDTHH:mm:ss. It may be impossible. */
export function camcorderTime(frame: Buffer, codec: string): string | null {
  if (codec === 'h264') return avchdTime(frame);
  return codec === 'dvvideo' ? dvTime(frame) : null;
}

/** "MDPM" and a count come before entries of five bytes. Entry 0x18 has the year and month, and 0x19 the rest. */
function avchdTime(frame: Buffer): string | null {
  // H.264 escapes two zero bytes by adding a third.
  const unescaped = Buffer.from(frame.toString('latin1').replaceAll('\0\0\x03', '\0\0'), 'latin1');
  const entries = /4d44504d..(?:.{10})*?18..(\d{4})(\d\d)19(\d\d)(\d\d)(\d\d)(\d\d)/;
  const found = entries.exec(unescaped.toString('hex'));
  return found && joinTime(found.slice(1));
}

/** Blocks 3 to 5, of 80 bytes each, hold 15 packs of five bytes. Pack 0x62 is the date, and 0x63 the time. */
function dvTime(frame: Buffer): string | null {
  const packs = Array.from({ length: 45 }, (_, index) => {
    const start = 80 * (3 + Math.floor(index / 15)) + 3 + 5 * (index % 15);
    return frame.subarray(start, start + 5);
  });
  const [date, time] = [0x62, 0x63].map((id) => packs.find((pack) => pack[0] === id));
  if (!date || !time) return null;
  const digits = (pack: Buffer, at: number, mask: number): string =>
    ((pack[at] ?? 0xff) & mask).toString(16).padStart(2, '0');
  const year = digits(date, 4, 0xff);
  return joinTime([
    (year < '70' ? '20' : '19') + year,
    digits(date, 3, 0x1f),
    digits(date, 2, 0x3f),
    digits(time, 4, 0x3f),
    digits(time, 3, 0x7f),
    digits(time, 2, 0x7f),
  ]);
}
