import sharp from 'sharp';

/** A picture of overlapping shapes and grain. Each seed gives a different one, and always the same. */
export function scene(seed: number, { width = 480, height = 360 } = {}) {
  let state = seed * 7919 + 13;
  const below = (limit) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
  const color = () => `hsl(${below(360)},${below(50)}%,${10 + below(80)}%)`;
  const shapes = Array.from({ length: 70 }, (_, index) => {
    const size = index < 14 ? 30 : 6;
    return `<ellipse cx="${below(100)}" cy="${below(100)}" rx="${2 + below(size)}" ry="${2 + below(size)}" fill="${color()}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="none"><rect width="100" height="100" fill="${color()}"/>${shapes.join('')}</svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 92 }).toBuffer();
}

/** One shot of a picture, and others as a burst or a messenger would make them. */
export async function variantsOf(picture: Buffer) {
  const { width, height } = await sharp(picture).metadata();
  const shot = (left = 0, top = 0) =>
    sharp(picture).extract({
      left: Math.floor(left * width),
      top: Math.floor(top * height),
      width: Math.floor(0.88 * width),
      height: Math.floor(0.88 * height),
    });
  return {
    first: await shot().jpeg().toBuffer(),
    variants: {
      'shifted a little': await shot(0.01, 0.01).jpeg().toBuffer(),
      'shifted sideways': await shot(0.06).jpeg().toBuffer(),
      'shifted both ways': await shot(0.04, 0.035).jpeg().toBuffer(),
      're-encoded': await shot().webp({ quality: 25 }).toBuffer(),
      resized: await shot()
        .resize(Math.round(width / 3))
        .jpeg({ quality: 50 })
        .toBuffer(),
      brighter: await shot().modulate({ brightness: 1.12 }).jpeg().toBuffer(),
    },
  };
}
