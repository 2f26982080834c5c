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

  const asked = [];
  const { promise: held, release } = gate();
  await page.route('**/pdf?*', async (route) => {
    asked.push(route.request().url());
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
  expect(asked).toHaveLength(1);
});

function gate() {
  let release;
  return { promise: new Promise((resolve) => (release = resolve)), release };
}
