import { readOutbox } from '../support/mail';
import { expect, open, password, signUp, toast } from './fixtures';
import { longName, test } from './furnished-site';
import { button, next, publishMemorial } from './memorial-steps';
import { checkInEveryTheme, checkScreen, holdToasts, narrow } from './screen-checks';

// In order and in one worker, so that the site is furnished once.
test.describe.configure({ mode: 'default', timeout: 300_000 });

test.describe(
  'at 320 pixels and in all ten themes, axe finds nothing and nothing scrolls sideways',
  { tag: '@slow' },
  () => {
    test("on a visitor's page, with its menu, errors and a toast", async ({ newPerson, furnished }) => {
      const page = await newPerson({ ...narrow, reducedMotion: 'reduce' });
      await holdToasts(page);
      await open(page, furnished.path);
      await page.route('**/tributes', (route) => route.abort());
      await button(page, 'Light a candle').press('Enter');
      await expect(page.getByRole('alert')).toBeVisible();
      await button(page, 'Share memory').press('Enter');
      await expect(page.getByLabel('Your name')).toHaveAttribute('aria-invalid', 'true');
      await button(page, 'Share').press('Enter');
      await page.context().grantPermissions(['clipboard-write']);
      await button(page, 'Copy link').press('Enter');
      await expect(toast(page, 'Link copied')).toBeVisible();
      await button(page, 'Share').press('Enter');
      await expect(button(page, 'Copy link')).toBeVisible();
      await checkInEveryTheme(page, 'The memorial');
    });

    test('on a toast for an error', async ({ newPerson }) => {
      const page = await newPerson({ ...narrow, reducedMotion: 'reduce' });
      await holdToasts(page);
      await open(page, '/login');
      await page.context().setOffline(true);
      await page.getByRole('main').getByRole('link', { name: 'Sign up' }).click();
      await expect(toast(page, 'could not reach')).toHaveCSS('opacity', '1');
      await checkInEveryTheme(page, 'The error toast');
    });

    test("on the owner's page, and in its dialog", async ({ newPerson, furnished }) => {
      const page = await newPerson({ ...narrow, ...furnished.asOwner, reducedMotion: 'reduce' });
      await open(page, furnished.path);
      await expect(page.getByText('Waiting for approval')).toBeVisible();
      await page.getByText('Read it anyway').click();
      await checkInEveryTheme(page, 'The memorial');
      await button(page, 'Delete').first().click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await checkInEveryTheme(page, 'The dialog');
    });

    test('in the album, the site menu, the lightbox and the slideshow', async ({ newPerson, furnished }) => {
      const page = await newPerson({ ...narrow, reducedMotion: 'reduce' });
      await open(page, `${furnished.path}/album`);
      await checkInEveryTheme(page, 'The album');
      await button(page, 'Menu').click();
      await checkInEveryTheme(page, 'The menu');
      await page.keyboard.press('Escape');

      await page.getByAltText(longName, { exact: true }).click();
      await expect(page.getByRole('dialog').getByText('2 of 3')).toBeVisible();
      await checkInEveryTheme(page, 'The lightbox');
      await page.keyboard.press('Escape');

      await button(page, 'Play slideshow').click();
      const show = page.getByRole('dialog', { name: /^Slideshow/ });
      await expect(show.getByRole('figure')).toBeVisible();
      await show.getByRole('button', { name: 'Pause' }).press('Enter');
      await page.keyboard.press('ArrowRight');
      await expect(show.getByRole('figure')).toContainText(longName);
      // It is white on black in every theme.
      await checkScreen(page, 'The slideshow');
    });

    test("in the album's editors", async ({ newPerson, furnished: { path, photos, asOwner } }) => {
      const page = await newPerson({ ...narrow, ...asOwner });
      for (const query of ['arrange=on', `edit=${photos[0]}`]) {
        await open(page, `${path}/album?${query}`);
        await checkInEveryTheme(page, query);
      }
    });

    test('in the previews of the wizard and the edit form', async ({ newPerson, furnished }) => {
      const page = await newPerson({ ...narrow, ...furnished.asOwner });
      for (const address of [`${furnished.path}/edit`, `/create?draft=${furnished.draft}`]) {
        await open(page, address);
        await checkInEveryTheme(page, address, '[aria-label=Preview]');
      }
      await next(page);
      await expect(button(page, 'Publish Memorial')).toBeVisible();
      await checkScreen(page, 'The review');
    });
  },
);

test.describe('at 320 pixels, axe finds nothing and nothing scrolls sideways', { tag: '@thorough' }, () => {
  const ownersScreens = {
    dashboard: () => ['', '/waiting', '/activity', '/import'].map((part) => `/dashboard${part}`),
    'sheet for sending': (path) => [`${path}?send`],
    settings: (path) => ['/account', `${path}/sharing`, `${path}/delete`],
    film: (path) => ['film', 'film?pictures=1&memories=1#music'].map((to) => `${path}/${to}`),
    keepsakes: (path) =>
      [
        'keepsakes',
        'print/card',
        'print/frame',
        'print/book?paper=square',
        'book/photos',
        'book/memories',
      ].map((to) => `${path}/${to}`),
  };
  for (const [name, addresses] of Object.entries(ownersScreens)) {
    test(`on the owner's ${name}`, async ({ newPerson, furnished: { path, asOwner } }) => {
      await checkAll(await newPerson({ ...narrow, ...asOwner }), addresses(path));
    });
  }

  test('on the screens that a stranger meets', async ({ newPerson, furnished }) => {
    const page = await newPerson(narrow);
    await checkAll(page, ['/gallery', `${furnished.path}/report`, furnished.invitation, furnished.locked]);
    await page.getByLabel('Password').fill('not this one');
    await button(page, 'Open memorial').click();
    await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
    await checkScreen(page, 'A wrong password');

    await page.route('**/resources.data*', (route) => route.fulfill({ status: 500, body: longName }));
    await button(page, 'Menu').click();
    await page.getByRole('banner').getByRole('link', { name: 'Resources' }).click();
    await expect(page.getByRole('link', { name: 'Try again' })).toBeVisible();
    await checkScreen(page, 'The error page');
  });

  test('where a recovery link or a confirmation link leads', async ({ newPerson, site }) => {
    const [guest, member] = [await newPerson(narrow), await newPerson(narrow)];
    await guest.request.post('/guest');
    await open(guest, await publishMemorial(guest, { petName: longName }));
    await open(guest, '/recovery-link');
    await checkScreen(guest, 'The recovery card');
    const [recovery] = /\/recover\/[\w-]+/.exec(await guest.getByRole('main').innerText());

    await signUp(member, `${'b'.repeat(60)}@example.com`);
    const email = `${'c'.repeat(60)}@example.com`;
    await open(member, '/account');
    const section = member.getByRole('region', { name: 'Email', exact: true });
    await section.locator('summary').click();
    await section.getByLabel('New email').fill(email);
    await section.getByLabel('Current password').fill(password);
    await button(member, 'Send link to new email').click();
    const mailed = async () => (await readOutbox(site.dataDir)).find(({ to }) => to === email)?.link;
    await expect.poll(mailed).toBeTruthy();
    await checkAll(member, [recovery, new URL(await mailed()).pathname]);
  });
});

async function checkAll(page, addresses) {
  for (const address of addresses) {
    await open(page, address);
    await expect(page).toHaveURL((url) => url.pathname.startsWith(address.replace(/\?.*/, '')));
    await expect(page).not.toHaveTitle(/not found|error/i);
    await checkScreen(page, address);
  }
}
