import { readFile } from 'node:fs/promises';
import type { PhotoShape } from './photo-memory';
import { readHeader } from './read-header.server';
import { orRejection, type Rejected } from './unusable-photo';

/** Reads the header alone, from which the server works out how much memory to set aside for decoding. */
export default function measurePhoto(path: string): Promise<({ ok: true } & PhotoShape) | Rejected> {
  return orRejection(async () => {
    const file = await readFile(path);
    const { format, width, height, frames, heldBytesPerPixel } = await readHeader(file);
    return { format, width, height, frames, heldBytesPerPixel, fileBytes: file.length };
  });
}
