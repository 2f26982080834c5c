import { UnusablePhoto } from '../unusable-photo';
import type { HeicImage } from './libheif.server';

/**
 * Yields the picture from top to bottom, one row of tiles at a time. Each band is written over the one before it.
 */
export function* readBands(image: HeicImage): Generator<{ data: Buffer; height: number }> {
  const { width, height } = image.size;
  const pixelBytes = image.size.channels * Math.ceil(image.bits / 8);
  const { tiling } = image;
  const whole = { columns: 1, rows: 1, tileWidth: width, tileHeight: height, left: 0, top: 0 };
  const { columns, rows, tileWidth, tileHeight, left, top } = tiling ?? whole;
  if (columns * tileWidth - left < width || rows * tileHeight - top < height)
    throw new UnusablePhoto({ reason: 'damaged' });
  const band = Buffer.alloc(width * Math.min(tileHeight, height) * pixelBytes);

  for (let row = 0; row < rows; row++) {
    const down = overlap(row * tileHeight - top, tileHeight, height);
    for (let column = 0; column < columns; column++) {
      const across = overlap(column * tileWidth - left, tileWidth, width);
      image.decode(tiling && { column, row }, (tile) => {
        if (tile.width < across.skip + across.length || tile.height < down.skip + down.length)
          throw new UnusablePhoto({ reason: 'damaged' });
        for (let y = 0; y < down.length; y++) {
          const from = (down.skip + y) * tile.stride + across.skip * pixelBytes;
          band.set(
            tile.data.subarray(from, from + across.length * pixelBytes),
            (y * width + across.at) * pixelBytes,
          );
        }
      });
    }
    yield { data: band.subarray(0, down.length * width * pixelBytes), height: down.length };
  }
}

/** The part of a tile that lies inside the picture, along one side: where it goes, and how much comes before it. */
function overlap(
  start: number,
  tileSide: number,
  side: number,
): { at: number; skip: number; length: number } {
  const at = Math.max(0, start);
  return { at, skip: at - start, length: Math.min(start + tileSide, side) - at };
}
