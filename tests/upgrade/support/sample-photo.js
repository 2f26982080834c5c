import sharp from 'sharp';

/** A JPEG of one color, with a camera's date. Photos of different colors are different files. */
export async function samplePhoto(color, width = 400) {
  const bytes = await sharp({ create: { width, height: width * 0.75, channels: 3, background: color } })
    .withExif({ IFD2: { DateTimeOriginal: '2019:07:04 12:30:00' } })
    .jpeg()
    .toBuffer();
  return new File([bytes], `${color}.jpg`, { type: 'image/jpeg' });
}
