import { loadSharp } from './sharp.server';

const SAMPLE_SIDE = 16;

/** The mean color of a picture's first frame as #rrggbb. Transparency counts as white. */
export async function averageColor(picture: Buffer): Promise<string> {
  const sharp = await loadSharp();
  const sample = await sharp(picture)
    .flatten({ background: '#ffffff' })
    .resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: 'fill' })
    .raw()
    .toBuffer();
  const means = [0, 1, 2].map((channel) => {
    const sum = sample.reduce((total, value, index) => (index % 3 === channel ? total + value : total), 0);
    return Math.round(sum / SAMPLE_SIDE ** 2);
  });
  return `#${Buffer.from(means).toString('hex')}`;
}
