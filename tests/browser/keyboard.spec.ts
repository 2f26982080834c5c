import { randomUUID } from 'node:crypto';
import { expect, hydrated, open, password, signUp, test, toast } from './fixtures';
import { expectFocusInSight, expectFocusOn, listen, press, tabTo, type } from './keyboard-steps';
import { button, memories, photoFile, postMemory, publishMemorial } from './memorial-steps';
import { holdToasts, narrow } from './screen-checks';

const screens = {
  'at 320 pixels wide': narrow,
  'at 200% zoom': { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 },
};

const link = (page, name) => page.getByRole('link', { name, exact: true });
const title = (page) => page.getByRole('heading', { level: 1 });

for (const [name, screen] of Object.entries(screens)) {
  const tag = screen === narrow ? [] : '@slow';
  test(`the whole journey works by keyboard alone ${name}`, { tag }, async ({ newPerson }) => {
    test.setTimeout(400_000);
    const [owner, visitor] = [await newPerson(screen), await newPerson(screen)];
    const [ownerHears, visitorHears] = [await listen(owner), await listen(visitor)];
    await test.step('sign up', () => register(owner, ownerHears));
    await test.step('the wizard', () => makeMemorial(owner, ownerHears));
    await test.step('the share menu', () => share(owner, ownerHears));
    await test.step('a visit', () => visit(visitor, visitorHears, owner.url()));
    await test.step('approval', () => moderate(owner, ownerHears));
  });
}

async function register(page, { expectHeard }) {
  await open(page, '/');
  await page.keyboard.press('Tab');
  await expectFocusOn(link(page, 'Skip to content'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await press(link(page, 'Start Your Tribute').first());
  await expect(page).toHaveURL(/\/login/);
  await hydrated(page);
  await press(link(page, 'Sign up'));

  const confirmation = page.getByLabel('Confirm Password');
  await expect(confirmation).toBeVisible();
  await expectFocusOn(page.getByRole('main'));
  await expectHeard(await page.title());
  await type(page.getByLabel('Email'), 'ann@example.com');
  await type(page.getByLabel('Password', { exact: true }), password);
  await press(button(page, 'Create Account'));
  await expectFocusOn(confirmation);
  await expectHeard("Passwords don't match");
  await page.keyboard.type(password);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/create');
  await expectFocusOn(page.getByRole('main'));
}

async function makeMemorial(page, { expectHeard }) {
  async function next(step) {
    await press(button(page, 'Next'));
    await expect(page.getByText(`Step ${step} of 5`)).toBeVisible();
    await expectFocusOn(title(page));
  }
  await type(page.getByLabel('Pet Name*'), 'Bella');
  await type(page.getByLabel('Birth Date'), '20100');
  await type(page.getByLabel('Passing Date'), '2024');
  await press(button(page, 'Next'));
  await expectFocusOn(page.getByLabel('Birth Date'));
  await expectHeard(await page.getByRole('main').getByRole('alert').innerText());
  await page.keyboard.press('Tab');
  await type(page.getByLabel('Birth Date'), '2010');
  await next(2);

  const choosing = page.waitForEvent('filechooser');
  await press(page.getByLabel('Choose photos'), 'Space');
  await (
    await choosing
  ).setFiles([await photoFile('one.jpg'), await photoFile('two.jpg'), await photoFile('three.jpg')]);
  await expectHeard('3 photos added');
  await press(button(page, 'Remove three.jpg'));
  await expect(page.getByAltText('three.jpg')).toHaveCount(0);
  await expectFocusOn(page.getByRole('status').filter({ hasText: '2 photos added' }));
  await next(3);

  await type(page.getByLabel('Tribute'), 'A good dog.');
  await next(4);
  await press(page.getByRole('radio', { name: 'Lavender' }), 'ArrowRight');
  await expectFocusOn(page.getByRole('radio', { name: 'Blue', checked: true }));
  await tabTo(page.locator('[name=privacy]:checked'));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowUp');
  await expectFocusOn(page.getByRole('radio', { name: /^Public/, checked: true }));
  await expectHeard('This URL is available.');
  await next(5);

  await press(button(page, 'Publish Memorial'));
  await expectHeard('Memorial Created');
  await expectFocusOn(page.getByRole('main'));
}

async function share(page, { expectHeard }) {
  const menu = button(page, 'Share');
  await press(menu);
  await press(link(page, 'Email'), 'Escape');
  await expectFocusOn(menu);

  await page.keyboard.press('Space');
  await tabTo(page.getByRole('main').getByRole('switch'));
  await expect(button(page, 'Copy link')).toBeHidden();

  await page.context().grantPermissions(['clipboard-write']);
  await press(menu);
  await press(button(page, 'Copy link'));
  await expectHeard('Link copied');
  await expectFocusOn(menu);
}

async function visit(page, { expectHeard }, address) {
  await open(page, address);
  await press(button(page, 'Light a candle'));
  await expectHeard('You lit a candle.');
  await expectFocusOn(button(page, 'Light a candle'));
  await press(button(page, 'Leave a flower'), 'Space');
  await expectHeard('You left a flower.');
  await expectFocusOn(button(page, 'Leave a flower'));

  const photo = link(page, 'Bella, photo 1 of 2');
  const lightbox = page.getByRole('dialog');
  await press(photo);
  await expect(lightbox.getByText('1 of 2')).toBeVisible();
  await expectFocusInSight(page);
  await page.keyboard.press('ArrowRight');
  await expect(lightbox.getByText('2 of 2')).toBeVisible();
  await press(button(lightbox, 'Close'));
  await expectFocusOn(photo);

  await press(button(page, 'Share memory'));
  await expectFocusOn(page.getByLabel('Your name'));
  await expectHeard('Please enter your name');
  await page.keyboard.type('Sam');
  await type(page.getByLabel('Your memory'), 'She swam.');

  await page.route('**/tributes', (route) => route.abort(), { times: 1 });
  await press(button(page, 'Share memory'));
  await expectHeard('What you typed is still here.');
  await expectFocusOn(button(page, 'Share memory'));
  await page.keyboard.press('Enter');
  await expectHeard('once the family has read it');
  await expectFocusOn(memories(page).getByRole('article'));
}

async function moderate(page, { expectHeard }) {
  await press(button(page, 'Approve'));
  await expectHeard('Approved');
  await expectFocusOn(memories(page).getByRole('article'));

  await press(button(page, 'Delete'));
  await expectFocusOn(button(page, 'Cancel'));
  await page.keyboard.press('Escape');
  await expectFocusOn(button(page, 'Delete'));
  // The browser gives the focus back a moment before it tells the page that the dialog has closed.
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await press(button(page, 'Delete memory'));
  await expectHeard('Memory deleted');
  await expectFocusOn(page.getByRole('heading', { name: 'Tribute Wall' }));
}

test('a toast neither traps the focus nor covers it', async ({ newPerson }) => {
  const page = await newPerson(narrow);
  await holdToasts(page);
  await open(page, '/reset-password');
  await page.getByLabel('Email').fill('ann@example.com');
  await press(button(page, 'Send Reset Link'));
  await expect(toast(page, 'Check your email')).toBeVisible();
  await tabTo(button(page, 'Menu'));
  await tabTo(page.getByRole('contentinfo').getByRole('link').last());
});

test('the focus stays near a button that is disabled while it works, or that goes away', async ({ page }) => {
  await signUp(page);
  const path = await publishMemorial(page);
  await open(page, `${path}/sharing`);
  const family = page.getByRole('region', { name: 'Family and friends' });
  await press(button(page, 'Make a family link'));
  await expect(page.getByLabel('Your family link')).toBeVisible();
  await expectFocusOn(family.locator(':focus'));

  await press(button(family, 'Revoke'));
  await press(button(page, 'Yes, revoke'));
  await expect(button(family, 'Revoke')).toHaveCount(0);
  await expectFocusOn(family.locator(':focus'));
});

test('a busy page says nothing of what others do, and leaves the focus alone', async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public' });
  for (const text of ['She swam.', 'She ran.']) await postMemory(page, path, 'Ann', text);
  const reader = await newPerson();
  const { heard, expectHeard } = await listen(reader);
  await open(reader, path);
  await tabTo(button(reader, 'Light a candle'));

  for (const intent of ['candle', 'flower', 'candle'])
    await page.request.post(`${path}/tributes`, { form: { intent, key: randomUUID().replaceAll('-', '') } });
  await postMemory(page, path, 'Ann', 'She slept.');
  await expect(reader.getByText('2 candles')).toBeVisible();
  await expect(memories(reader)).toHaveCount(3);
  const quote = reader.getByRole('group', { name: 'Memories, one at a time' }).getByRole('blockquote');
  await expect(quote).not.toHaveText(await quote.innerText(), { timeout: 30_000 });

  await reader.keyboard.press('Enter');
  await expectHeard('You lit a candle.');
  expect(heard).toEqual(['You lit a candle.']);
});
