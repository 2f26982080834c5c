import { readFirstBytes } from '../storage/read-first-bytes.server';

/** A zip begins with its first entry, with the end of its directory if it is empty, or with the mark of a split one. */
export function beginsLikeZip(start: Buffer): boolean {
  return ['504b0304', '504b0506', '504b0708'].includes(start.toString('hex', 0, 4));
}

export async function looksLikeZip(path: string): Promise<boolean> {
  return beginsLikeZip(await readFirstBytes(path, 4));
}
