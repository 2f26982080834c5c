import { loadSharp } from '../photo/sharp.server';

/** For link previews, which cannot show SVG. Only ever given our own drawings. */
export default async function drawingAsJpeg(svg: string): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(Buffer.from(svg)).jpeg({ quality: 85 }).toBuffer();
}
