import { readOutbox } from '../support/mail';
import { expect, expectAccessible, open, password, phone, signUp, test, toast } from './fixtures';

const ann = 'ann@example.com';
const field = (page, name) => page.getByLabel(name, { exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const bar = (page) => page.getByRole('navigation', { name: 'Main' });
const heading = (page) => page.getByRole('heading', { level: 1 });

async function fill(page, values) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

async function signIn(page, typed = password) {
  await fill(page, { Email: ann, Password: typed });
  await button(page, 'Sign In').click();
}

/** Holds matching requests until the returned function is called. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

async function resetLink(site) {
  await expect.poll(() => readOutbox(site.dataDir)).toHaveLength(1);
  return (await readOutbox(site.dataDir))[0].link;
}

test('someone registers, logs out, logs in, forgets their password and sets a new one', async ({
  page,
  site,
}) => {
  await open(page, '/login');
  await page.getByRole('link', { name: 'Sign up' }).click();
  await expect(page.getByText('We are so sorry for your loss.')).toBeVisible();
  await fill(page, { Email: ' Ann@Example.com', Password: password, 'Confirm Password': password });
  await button(page, 'Create Account').click();
  await expect(toast(page, 'Account created')).toContainText('Your account has been created successfully');
  await expect(page).toHaveURL('/dashboard');
  expect(await page.evaluate(() => document.cookie)).toBe('');

  await button(bar(page), 'Sign out').click();
  await expect(page).toHaveURL('/');
  await bar(page).getByRole('link', { name: 'Sign in' }).click();
  await expect(heading(page)).toHaveText('Welcome Back');
  await signIn(page);
  await expect(toast(page, 'Welcome back!')).toContainText("You've successfully signed in");

  await button(bar(page), 'Sign out').click();
  await bar(page).getByRole('link', { name: 'Sign in' }).click();
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await expect(heading(page)).toHaveText('Reset Password');
  await fill(page, { Email: ann });
  await button(page, 'Send Reset Link').click();
  await expect(toast(page, 'Check your email')).toBeVisible();
  await expect(page).toHaveURL('/login');

  const link = await resetLink(site);
  await open(page, link);
  await expect(heading(page)).toHaveText('Set New Password');
  await expectAccessible(page);
  await fill(page, { Password: 'a new beginning', 'Confirm Password': 'a new beginning' });
  await button(page, 'Update and Sign In').click();
  await expect(toast(page, 'Password updated')).toBeVisible();

  await button(bar(page), 'Sign out').click();
  await expect(page).toHaveURL('/');
  await open(page, link);
  await expect(page).toHaveURL('/login');
  await expect(page.getByRole('alert').filter({ hasText: 'Invalid request' })).toContainText(
    'Please use the reset password link sent to your email.',
  );
  await signIn(page, 'a new beginning');
  await expect(page).toHaveURL('/dashboard');
});

test('the forms work without JavaScript', async ({ newPerson }) => {
  const page = await newPerson({ javaScriptEnabled: false });
  await page.goto('/login?returnTo=/?from=login');
  await page.getByRole('link', { name: 'Sign up' }).click();
  await fill(page, { Email: ann, Password: password, 'Confirm Password': 'a slip' });
  await button(page, 'Create Account').click();
  await expect(field(page, 'Confirm Password')).toHaveAccessibleDescription("Passwords don't match");
  await expect(field(page, 'Email')).toHaveValue(ann);

  await fill(page, { Password: password, 'Confirm Password': password });
  await button(page, 'Create Account').click();
  await expect(page).toHaveURL('/?from=login');

  await page.goto('/logout');
  await button(page, 'Finish signing out').click();
  await expect(bar(page).getByRole('link', { name: 'Sign in' })).toBeVisible();
});

test('a mistake shows once, beside its field, and everything typed stays', async ({ page }) => {
  await open(page, '/register');
  await button(page, 'Create Account').click();
  await expect(page.getByText('Please enter your email address')).toBeVisible();
  await expect(field(page, 'Email')).toBeFocused();

  await fill(page, { Email: ann, Password: 'bella1', 'Confirm Password': 'bella2' });
  await expect(field(page, 'Password')).toHaveAccessibleDescription(/may be easy to guess/);
  await button(page, 'Create Account').click();
  await expect(page.getByText("Passwords don't match")).toBeVisible();
  await expect(field(page, 'Confirm Password')).toHaveAccessibleDescription("Passwords don't match");
  await expect(field(page, 'Confirm Password')).toBeFocused();
  await expect(field(page, 'Password')).toHaveValue('bella1');
  await expectAccessible(page);

  await button(page, 'Show').first().click();
  await expect(field(page, 'Password')).toHaveAttribute('type', 'text');
});

test('each button is disabled and says what it is doing while its form is sent', async ({ page }) => {
  for (const [path, idle, busy] of [
    ['/login', 'Sign In', 'Signing in...'],
    ['/register', 'Create Account', 'Creating account...'],
    ['/reset-password', 'Send Reset Link', 'Sending reset link...'],
  ]) {
    await open(page, path);
    const release = await hold(page, `**${path}.data*`);
    await button(page, idle).click();
    await expect(button(page, busy)).toBeDisabled();
    await expect(page.getByText('Checking authentication...')).toBeHidden();
    release();
    await expect(button(page, idle)).toBeEnabled();
  }
});

test('a dropped connection loses nothing, and the same form works once it is back', async ({ page }) => {
  await open(page, '/register');
  await fill(page, { Email: ann, Password: password, 'Confirm Password': password });
  await page.context().setOffline(true);
  await button(page, 'Create Account').click();
  await expect(page.locator('form').getByRole('alert')).toContainText('We could not reach Pawlight');

  await page.context().setOffline(false);
  await button(page, 'Create Account').click();
  await expect(page).toHaveURL('/dashboard');
});

test('Enter that confirms Japanese input does not send the form', async ({ page }) => {
  await open(page, '/login');
  const sent = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.postData()));
  await field(page, 'Email').focus();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'あん', selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press('Enter');
  await keyboard.send('Input.insertText', { text: 'あん' });

  await fill(page, { Email: ann });
  await page.keyboard.press('Enter');
  await expect(page.getByText('Please enter your password')).toBeVisible();
  expect(sent).toEqual([expect.stringContaining('ann%40example.com')]);
});

test('opening /logout says so, signs out and goes home', async ({ page }) => {
  await signUp(page);
  const release = await hold(page, '**/logout.data*');
  await open(page, '/logout');
  await expect(heading(page)).toHaveText('Logging out...');
  release();
  await expect(page).toHaveURL('/');
  await expect(bar(page).getByRole('link', { name: 'Sign in' })).toBeVisible();
});

test('a sign-out that fails says so and still goes home', async ({ page }) => {
  await signUp(page);
  await page.route('**/logout.data*', (route) => route.abort());
  await open(page, '/logout');
  await expect(
    page.getByRole('alert').filter({ hasText: 'Failed to log out. Please try again.' }),
  ).toBeVisible();
  await expect(page).toHaveURL('/');
  await expect(button(bar(page), 'Sign out')).toBeVisible();
});

test('the bar follows a sign-out and a sign-in in another tab', async ({ page }) => {
  await signUp(page, ann);
  await open(page, '/');
  const other = await page.context().newPage();
  await open(other, '/');

  await button(bar(other), 'Sign out').click();
  await expect(bar(page).getByRole('link', { name: 'Sign in' })).toBeVisible();

  await open(page, '/');
  await open(other, '/login');
  await signIn(other);
  // This tab was loaded signed out, and has only heard of the sign-in.
  await button(bar(page), 'Sign out').click();
  for (const tab of [page, other])
    await expect(bar(tab).getByRole('link', { name: 'Sign in' })).toBeVisible();
});

test('the login page says that it is checking only while it is, and moves on when another tab signs in', async ({
  page,
}) => {
  const checking = page.getByText('Checking authentication...');
  await open(page, '/reset-password');
  let release = await hold(page, '**/login.data*');
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await expect(checking).toBeVisible();
  release();
  await expect(heading(page)).toHaveText('Welcome Back');
  await expect(checking).toBeHidden();

  release = await hold(page, '**/login.data*');
  const other = await page.context().newPage();
  await signUp(other);
  await open(other, '/');
  await expect(checking).toBeVisible();
  release();
  await expect(page).toHaveURL('/dashboard');
  await expect(checking).toBeHidden();
});

test('the account pages are accessible and fit a small phone', async ({ newPerson }) => {
  const page = await newPerson({ ...phone, viewport: { width: 360, height: 740 } });
  for (const path of ['/login', '/register', '/reset-password']) {
    await open(page, path);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect(page.getByLabel('Email')).toHaveCount(1);
  }
});
