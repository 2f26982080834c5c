import { loadSharp } from '../sharp.server';
import { gridSide } from './fingerprint';

/** The fingerprint of a rendition's first frame. Transparency counts as white. */
export async function makeFingerprint(rendition: Buffer): Promise<string> {
  const sharp = await loadSharp();
  const cells = await sharp(rendition)
    .flatten({ background: '#ffffff' })
    // Shrinking while decoding, all the way to so few pixels, would move the cells' edges.
    .resize(gridSide, gridSide, { fit: 'fill', fastShrinkOnLoad: false })
    .greyscale()
    .raw()
    .toBuffer();
  const darkest = Math.min(...cells);
  const range = Math.max(1, Math.max(...cells) - darkest);
  return Array.from(cells, (cell) => Math.round((15 * (cell - darkest)) / range).toString(16)).join('');
}
