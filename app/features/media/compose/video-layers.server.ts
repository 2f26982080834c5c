import type { OverlayOptions, Sharp } from 'sharp';
import { loadSharp } from '../photo/sharp.server';
import type { Box } from './collage-as-jpeg.server';

interface Size {
  width: number;
  height: number;
}

/** A picture that covers the frame, out of focus. Without a picture it is the color alone. */
export interface BlurredBackdrop {
  path: string | null;
  color: string;
  /** The Gaussian's deviation, in pixels. */
  blur: number;
  brightness: number;
}

/** A rendition, or a plain color. */
export type Patch = Box & ({ path: string } | { color: string });

/** A blur hides what is lost by making it this many times smaller, and is far quicker there. */
const blurShrink = 4;
/** These files are read once and thrown away. */
const quickPng = { compressionLevel: 1 };

/** Writes an opaque PNG. The backdrop's SVG must be one that we generated. */
export async function writeStill(
  output: string,
  size: Size,
  backdrop: { svg: string } | BlurredBackdrop,
  patches: Patch[],
): Promise<void> {
  const sharp = await loadSharp();
  const ground = 'svg' in backdrop ? sharp(Buffer.from(backdrop.svg)) : await blurred(backdrop, size);
  const overlays: OverlayOptions[] = [];
  for (const patch of patches) {
    const image = 'path' in patch ? sharp(patch.path) : await filled(patch.color, patch);
    overlays.push({ ...(await pixelsOf(stretched(image, patch))), left: patch.left, top: patch.top });
  }
  await stretched(ground, size).composite(overlays).removeAlpha().png(quickPng).toFile(output);
}

/** Writes a PNG that is clear but for these drawings of our own, each stretched over the whole of it. */
export async function writeOverlay(output: string, size: Size, svgs: string[]): Promise<void> {
  const sharp = await loadSharp();
  const overlays: OverlayOptions[] = [];
  for (const svg of svgs) overlays.push(await pixelsOf(stretched(sharp(Buffer.from(svg)), size)));
  await (await filled('#00000000', size)).composite(overlays).png(quickPng).toFile(output);
}

async function blurred({ path, color, blur, brightness }: BlurredBackdrop, size: Size): Promise<Sharp> {
  if (path === null) return filled(color, size);
  const sharp = await loadSharp();
  const { input, raw } = await pixelsOf(
    sharp(path)
      .flatten({ background: color })
      .resize(Math.ceil(size.width / blurShrink), Math.ceil(size.height / blurShrink))
      .blur({ sigma: blur / blurShrink, minAmplitude: 0.01, precision: 'float' })
      .linear(brightness, 0),
  );
  return sharp(input, { raw });
}

async function filled(background: string, { width, height }: Size): Promise<Sharp> {
  return (await loadSharp())({ create: { width, height, channels: 4, background } });
}

function stretched(image: Sharp, { width, height }: Size): Sharp {
  return image.resize(width, height, { fit: 'fill' });
}

async function pixelsOf(image: Sharp): Promise<{ input: Buffer; raw: Size & { channels: 1 | 2 | 3 | 4 } }> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { input: data, raw: { width: info.width, height: info.height, channels: info.channels } };
}
