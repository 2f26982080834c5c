import { expect, expectAccessible, open, phone, signUp, test, toast } from './fixtures';
import { listen } from './keyboard-steps';
import { button, publishMemorial } from './memorial-steps';
import { holdToasts } from './screen-checks';

test('the phone menu opens, closes with Escape or a choice, and signs out', async ({ newPerson }) => {
  const page = await newPerson(phone);
  await signUp(page);
  await open(page, '/');
  const bar = page.getByRole('navigation', { name: 'Main' });
  const menu = bar.getByRole('button', { name: 'Menu' });
  const resources = bar.getByRole('link', { name: 'Resources' });
  await expect(resources).toBeHidden();

  await menu.tap();
  await expect(resources).toBeVisible();
  await expect(bar.getByRole('link', { name: 'Create Memorial' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(resources).toBeHidden();
  await expect(menu).toBeFocused();

  // A key that comes before the browser has announced the opening.
  await menu.evaluate((summary: HTMLElement) => {
    summary.click();
    summary.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
  });
  await expect(resources).toBeHidden();

  await menu.tap();
  await bar.getByRole('button', { name: 'Sign out' }).tap();
  await expect(resources).toBeHidden();
  await menu.tap();
  await bar.getByRole('link', { name: 'Sign in' }).tap();
  await expect(page).toHaveURL('/login');
  await expect(resources).toBeHidden();
});

test('toasts sit bottom right, show three at most and close after four seconds', async ({ page }) => {
  await page.clock.install();
  await open(page, '/reset-password');
  await page.clock.pauseAt(Date.now() + 60_000);

  // The page needs a few of its timers to move on, so the clock creeps while we wait.
  const tickUntil = (locator, count) =>
    expect.poll(() => page.clock.runFor(1).then(() => locator.count()), { intervals: [100] }).toBe(count);

  const showing = toast(page, 'Check your email');
  for (let count = 1; count <= 4; count += 1) {
    if (count > 1) await page.getByRole('link', { name: 'Forgot password?' }).press('Enter');
    await tickUntil(page.getByRole('heading', { name: 'Reset Password' }), 1);
    await page.getByLabel('Email').fill('ann@example.com');
    await page.keyboard.press('Enter');
    await tickUntil(page.getByRole('link', { name: 'Forgot password?' }), 1);
    await tickUntil(showing, Math.min(count, 3));
  }
  const { x, y, width, height } = await showing.last().boundingBox();
  expect(page.viewportSize().width - (x + width)).toBeLessThan(40);
  expect(page.viewportSize().height - (y + height)).toBeLessThan(40);

  await page.clock.runFor(3500);
  await expect(showing).toHaveCount(3);
  await page.clock.runFor(600);
  await expect(showing).toHaveCount(0);
});

test('a toast needs no download, stays above a dialog, is spoken, and goes with a tap', async ({ page }) => {
  await holdToasts(page);
  const { expectHeard } = await listen(page);
  await signUp(page);
  await open(page, `${await publishMemorial(page)}/sharing`);
  await button(page, 'Make a family link').click();
  await expect(page.getByLabel('Your family link')).toBeVisible();
  await page.context().grantPermissions(['clipboard-write']);
  await page.context().setOffline(true);
  await page.getByRole('button', { name: /^Copy/ }).first().click();
  await expectHeard('Link copied');

  const copied = toast(page, 'Link copied');
  await button(page, 'Revoke').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Link copied');
  // A trial click fails if the toast is covered or inert.
  await copied.click({ trial: true });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await copied.click();
  await expect(copied).toHaveCount(0);
});

test.describe('with the log on', () => {
  test.use({ settings: { LOG_LEVEL: 'info' } });

  test('an unknown address is a 404 that is logged and leads home', async ({ page, site }) => {
    expect((await open(page, '/no/such/page')).status()).toBe(404);
    await expect(page.getByRole('heading', { name: 'Oops! Page not found' })).toBeVisible();
    await expect.poll(site.output).toContain('/no/such/page');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Return to Home' }).click();
    await expect(page).toHaveURL('/');
  });
});

test('a page that cannot be loaded shows the error page with its status, and can be tried again', async ({
  page,
}) => {
  await open(page, '/login');
  await page.route('**/register.data*', (route) =>
    route.fulfill({ status: 500, body: 'Internal Server Error' }),
  );
  await page.getByRole('link', { name: 'Sign up' }).click();
  await expect(page.getByRole('heading', { name: 'Unexpected Application Error!' })).toBeVisible();
  await expect(page.getByText('500 Internal Server Error')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page.getByRole('button', { name: 'Create Account' })).toBeVisible();
});

test('the browser runs no inline script that the page did not come with', async ({ browser, site }) => {
  // Not through `newPerson`, for whom the refusal in the console would be a fault.
  const page = await browser.newPage({ baseURL: site.url });
  await open(page, '/login');
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI));
        document.addEventListener('ran', () => resolve('nothing'));
        const textContent = 'document.dispatchEvent(new Event("ran"))';
        document.body.append(Object.assign(document.createElement('script'), { textContent }));
      }),
  );
  expect(blocked).toBe('inline');
  await page.close();
});
