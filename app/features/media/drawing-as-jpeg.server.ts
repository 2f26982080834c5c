import sharp from 'sharp';

/** For link previews, which cannot show SVG. Only ever given our own drawings. */
export function drawingAsJpeg(svg: string): Promise<Buffer> {
  return sharp(Buffer.from(svg)).jpeg({ quality: 85 }).toBuffer();
}
