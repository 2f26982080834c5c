import { memorialWithPhotos } from './album-steps';
import { expect, open, test } from './fixtures';
import { button } from './memorial-steps';

test('a card’s preview follows its choices, recovers from a lost signal, and its PDF is made once', async ({
  page,
}) => {
  const { path } = await memorialWithPhotos(page, 1);
  await open(page, `${path}/keepsakes`);
  await page.getByRole('link', { name: 'A folded card' }).click();
  const inside = page.getByRole('img', { name: 'The inside of the card' });
  const drawn = () =>
    inside.evaluate((image) => (image.complete && image.naturalWidth > 0 ? image.currentSrc : ''));

  await page.route('**/preview?*', (route) => route.abort(), { times: 1 });
  await page.route('**/pages/2?*Dear*', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.getByLabel('Message inside').fill('Dear Jo 𓀀');
  await button(page, 'Try again').click();
  await expect(page.getByText('“𓀀”')).toBeVisible();
  await expect.poll(drawn, { timeout: 30_000 }).toContain('message=Dear+Jo');

  await inside.click();
  const viewer = page.getByRole('dialog');
  await expect(viewer.getByRole('img', { name: 'The inside of the card' })).toBeInViewport();
  await viewer.getByRole('button', { name: 'Previous' }).click();
  await expect(viewer.getByRole('img', { name: 'The outside of the card' })).toBeInViewport({ ratio: 0.9 });
  await page.goBack();
  await expect(viewer).toBeHidden();

  await page.route('**/pdf?*', (route) => route.abort(), { times: 1 });
  await button(page, 'Download PDF').click();
  await expect(page.getByRole('status').filter({ hasText: 'We could not reach' })).toBeVisible();

  const asked = [];
  const { promise: held, release } = gate();
  await page.route('**/pdf?*', async (route) => {
    asked.push(route.request().method());
    await held;
    await route.continue();
  });
  const download = page.waitForEvent('download');
  // Playwright would wait for the navigation between the two taps.
  const news = await button(page, 'Download PDF').evaluate(async (control) => {
    for (let tap = 0; tap < 2; tap++) {
      control.click();
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    return control.parentElement.textContent;
  });
  expect(news).toContain('Making your PDF');
  release();
  expect((await download).suggestedFilename()).toBe('memorial-card-letter.pdf');
  await expect(page.getByText('Your PDF is ready')).toBeVisible();
  expect(asked).toEqual(['HEAD', 'GET']);
  await page.getByRole('radio', { name: 'A4' }).check();
  await expect(page.getByText('Your PDF is ready')).toBeHidden();
});

function gate() {
  let release;
  return { promise: new Promise((resolve) => (release = resolve)), release };
}
