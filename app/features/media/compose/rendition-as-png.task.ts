import { loadSharp } from '../photo/sharp.server';

/** A rendition's first frame, within a square of this side. It keeps its transparency, and has no metadata. */
export default async function renditionAsPng(
  rendition: Uint8Array,
  side: number,
): Promise<{ data: Buffer; width: number; height: number }> {
  const sharp = await loadSharp();
  const { data, info } = await sharp(rendition)
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .png({ palette: true, effort: 4 })
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}
