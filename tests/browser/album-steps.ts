import type { Page } from '@playwright/test';
import { expect, signUp } from './fixtures';
import { photoFile, publishMemorial } from './memorial-steps';

/** A public memorial whose photos are named 1.jpg, 2.jpg and so on, in that order. */
export async function memorialWithPhotos(page: Page, count: number) {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public' });
  const ids = [];
  for (let number = 1; number <= count; number++) {
    const photos = await photoFile(`${number}.jpg`, { height: [300, 560, 400][number % 3] });
    const response = await page.request.post(`${path}/upload?album`, {
      multipart: { photos },
      headers: { accept: 'application/json' },
    });
    expect(response.status()).toBe(200);
    ids.push((await response.json()).results[0].photo.id);
  }
  return { path, album: `${path}/album`, ids };
}

/** Puts fingers down at the first points, moves them through the others, and lifts them. */
export async function touch(page: Page, ...steps: number[][][]) {
  const session = await page.context().newCDPSession(page);
  for (const [index, points] of steps.entries()) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
