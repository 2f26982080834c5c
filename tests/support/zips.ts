import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { jpegPhoto } from './photos';

export function makeZip(files: Record<string, Buffer | string>, { compress = true } = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files))
    zip.addBuffer(Buffer.from(content), name, { compress });
  zip.end();
  return buffer(zip.outputStream);
}

/** A small photo that differs for each number. */
export const numberedPhoto = (number: number) => jpegPhoto({ width: 64 + number, height: 48 });

/** 1.jpg, 2.jpg and so on. */
export async function numberedPhotos(count: number) {
  const files: Record<string, Buffer> = {};
  for (let number = 1; number <= count; number++) files[`${number}.jpg`] = await numberedPhoto(number);
  return files;
}

/** What Takeout puts beside a photo. */
export function takeoutSideFile(taken: string, more = {}) {
  const photoTakenTime = { timestamp: String(Date.parse(taken) / 1000) };
  return JSON.stringify({ photoTakenTime, geoData: { latitude: 51.50731, longitude: -0.12765 }, ...more });
}
