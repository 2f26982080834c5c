import sharp from 'sharp';
import { expect } from 'vitest';

/** Every size of the photo that the page offers, as a visitor gets it. */
export async function renditionsOf(site, memorial, photo) {
  const visitor = site.visitor();
  const offered = (await visitor.get(memorial.path)).body.matchAll(
    new RegExp(`${photo.path}/\\d+\\.webp (\\d+)w`, 'g'),
  );
  const widths = [...new Set([...offered].map(([, width]) => Number(width)))];
  expect(widths).not.toEqual([]);
  return Promise.all(
    widths.map(async (offeredWidth) => {
      const { status, bytes } = await visitor.get(`${photo.path}/${offeredWidth}.webp`);
      expect(status).toBe(200);
      return { offeredWidth, ...(await sharp(bytes).metadata()) };
    }),
  );
}
