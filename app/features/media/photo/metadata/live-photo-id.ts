import type { Exif } from './exif';
import { Tag, TiffDirectory } from './tiff-directory';

const CONTENT_IDENTIFIER = 0x11;
/** After "Apple iOS", a version and the byte order. Offsets count from the start of the note. */
const DIRECTORY_START = 14;

/** The identifier that an iPhone writes into both the still and the video of a Live Photo. */
export function livePhotoId(exif: Exif): string | null {
  const data = exif.bytes(Tag.makerNote);
  if (data?.toString('latin1', 0, 10) !== 'Apple iOS\0') return null;
  const littleEndian = data.toString('latin1', 12, 14) === 'II';
  const note = new TiffDirectory({ data, littleEndian, offsetBytes: 4 }, DIRECTORY_START);
  const id = note.text(CONTENT_IDENTIFIER) ?? '';
  return /^[\w-]{1,64}$/.test(id) ? id : null;
}
