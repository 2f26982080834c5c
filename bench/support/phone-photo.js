import { randomBytes } from 'node:crypto';
import sharp from 'sharp';

const [width, height] = [4032, 3024];

/**
 * A 12-megapixel JPEG, different each time, stored sideways in Display P3 as a phone stores it. It has
 * shapes, texture and grain, because a flat picture is unrealistically quick to decode and encode.
 * @param {string} [takenAt] As a camera writes it: 2020:01:05 10:00:00.
 * @returns {Promise<Buffer>}
 */
export async function phonePhoto(takenAt) {
  const [shapes, texture, grain] = await Promise.all([noise(252), noise(12), noise(2)]);
  const pixels = Buffer.alloc(shapes.length);
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = 0.65 * (shapes[at] ?? 0) + 0.25 * (texture[at] ?? 0) + 0.1 * (grain[at] ?? 0);
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD2: takenAt ? { DateTimeOriginal: takenAt } : {} })
    .withIccProfile('p3')
    .jpeg({ quality: 92 })
    .toBuffer();
}

/**
 * @param {number} size Of each patch of color, in pixels.
 * @returns {Promise<Buffer>}
 */
function noise(size) {
  const raw = { width: width / size, height: height / size, channels: /** @type {const} */ (3) };
  return sharp(randomBytes(raw.width * raw.height * 3), { raw })
    .resize(width, height)
    .raw()
    .toBuffer();
}
