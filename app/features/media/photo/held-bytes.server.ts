import type { Metadata } from 'sharp';
import { HeicImage } from './heic/libheif.server';
import type { PhotoFormat } from './sniff-format';

/** How many bytes the decoder holds for each pixel of a frame. The figures are measured, and rounded up. */
export function heldBytesPerPixel(
  file: Buffer,
  format: Exclude<PhotoFormat, 'bmp'>,
  metadata: Metadata,
): number {
  const { channels, depth, isProgressive, chromaSubsampling, hasAlpha } = metadata;
  const sampleBytes = depth === 'uchar' ? 1 : 2;
  switch (format) {
    case 'jpeg':
      return isProgressive ? 2 * (chromaSubsampling === '4:2:0' ? channels / 2 : channels) : 0;
    case 'png':
      return isProgressive ? channels * sampleBytes : 0;
    case 'tiff':
      return channels * sampleBytes;
    case 'gif':
      return 8;
    case 'webp':
      return hasAlpha || file.includes('VP8L') ? 5 : 0;
    case 'avif':
      return 18 * sampleBytes;
    case 'heic':
      return (10 * sampleBytes) / bandsOf(file);
  }
}

function bandsOf(file: Buffer): number {
  const image = new HeicImage(file);
  try {
    return image.tiling?.rows ?? 1;
  } finally {
    image.close();
  }
}
