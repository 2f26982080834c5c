import { describe, expect, test } from 'vitest';
import { readOutbox } from './support/mail';
import { startSite } from './support/start-site';

const password = 'a long walk home';
const ann = 'ann@example.com';
const invalidRequest = 'Invalid request Please use the reset password link sent to your email.';

const twice = (value) => ({ password: value, confirmPassword: value });
const logIn = (visitor, email = ann, typed = password) => visitor.post('/login', { email, password: typed });
const isSignedIn = async (visitor) => (await visitor.get('/login')).location === '/dashboard';
const rowsOf = (site, table) => site.db.selectFrom(table).selectAll().execute();

async function siteWithAnn() {
  // At any other level each reset link is printed among the test results.
  const site = await startSite({ LOG_LEVEL: 'silent' });
  return { site, owner: await site.visitor().register(ann) };
}

async function requestLink(site, email = ann) {
  await site.visitor().post('/reset-password', { email });
  await site.worker.drain();
  return (await readOutbox(site.settings.DATA_DIR)).at(-1).link;
}

/** Brings a limit to its edge without hundreds of password hashes. */
function setHits(site, limit, hits) {
  return site.db.updateTable('rate_limits').set({ hits }).where('key', 'like', `${limit}:%`).execute();
}

describe('signing up', () => {
  test('makes an account, signs in and says so once', async () => {
    const site = await startSite();
    const visitor = site.visitor();
    const response = await visitor.post('/register', { email: ann, ...twice(password) });

    expect(response.location).toBe('/dashboard');
    expect((await visitor.get('/')).text).toContain(
      'Account created Your account has been created successfully',
    );
    expect((await visitor.get('/')).text).not.toContain('Account created');
    expect((await visitor.get('/register')).location).toBe('/dashboard');
    expect(JSON.stringify(await rowsOf(site, 'credentials'))).not.toContain(password);
  });

  test('names what is wrong, keeps the email and never sends the password back', async () => {
    const site = await startSite();
    for (const [fields, message] of [
      [{ email: ' ' }, 'Please enter your email address'],
      [{ email: 'ann at example' }, 'Please enter an email address such as name@example.com'],
      [{ email: `${'a'.repeat(250)}@example.com` }, 'Please enter an email address such as'],
      [twice(''), 'Please enter your password'],
      [twice('12345'), 'Password must be at least 6 characters'],
      [twice('👨‍👩‍👧'.repeat(5)), 'Password must be at least 6 characters'],
      [twice('x'.repeat(129)), 'Password must be at most 128 characters'],
      [twice(`abcdef${'\u0301'.repeat(5000)}`), 'Password must be at most 128 characters'],
      [{ confirmPassword: 'something else' }, "Passwords don't match"],
    ]) {
      const form = { email: ann, ...twice(password), ...fields };
      const response = await site.visitor().post('/register', form);
      expect(response.status).toBe(400);
      expect(response.text).toContain(message);
      expect(response.body).toContain(`value="${form.email}"`);
      expect(response.body).not.toContain(password);
    }
    expect(await rowsOf(site, 'users')).toEqual([]);
  });

  test('takes passwords of 6 and of 128 characters as people count them, spaces included', async () => {
    const site = await startSite();
    for (const [index, chosen] of ['123456', '👨‍👩‍👧‍👦'.repeat(128), ' pad  '].entries()) {
      const email = `person${index}@example.com`;
      await site.visitor().post('/register', { email, ...twice(chosen) });
      expect((await logIn(site.visitor(), email, chosen)).location).toBe('/dashboard');
    }
  });

  test('makes one account from a form sent several times at once, and signs in each time', async () => {
    const site = await startSite();
    const copies = [site.visitor(), site.visitor(), site.visitor()];
    const responses = await Promise.all(
      copies.map((copy) => copy.post('/register', { email: ann, ...twice(password) })),
    );

    expect(responses.map(({ location }) => location)).toEqual(['/dashboard', '/dashboard', '/dashboard']);
    expect(await Promise.all(copies.map(isSignedIn))).toEqual([true, true, true]);
    expect(await rowsOf(site, 'users')).toHaveLength(1);
    expect(await rowsOf(site, 'credentials')).toHaveLength(1);
  });

  test('with a taken email changes nothing and suggests signing in', async () => {
    const { site } = await siteWithAnn();
    const stranger = site.visitor();
    const response = await stranger.post('/register', { email: 'ANN@example.com', ...twice('another one') });

    expect(response.text).toContain('An account with this email already exists');
    expect(await isSignedIn(stranger)).toBe(false);
    expect((await logIn(site.visitor())).location).toBe('/dashboard');
  });

  test('is slowed after 200 accounts from one network, and only there', async () => {
    const { site, owner } = await siteWithAnn();
    await setHits(site, 'register', 199);
    await owner.register('last@example.com');
    await owner.post('/logout');

    const response = await owner.post('/register', { email: 'more@example.com', ...twice(password) });
    expect(response.status).toBe(429);
    expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(0);
    await site.visitor().register('more@example.com');
  });
});

describe('signing in', () => {
  test('works as ann@example.com, as does a reset, for someone who registered as " Ann@Example.com"', async () => {
    const site = await startSite();
    await site.visitor().register(' Ann@Example.com');

    for (const typed of [ann, 'ANN@example.com ', 'ａｎｎ＠example.com']) {
      const visitor = site.visitor();
      expect((await logIn(visitor, typed)).location).toBe('/dashboard');
      expect((await visitor.get('/')).text).toContain("Welcome back! You've successfully signed in");
    }
    expect((await site.visitor().get(await requestLink(site))).text).toContain('Set New Password');
  });

  test('answers a wrong password and an unknown email alike', async () => {
    const { site } = await siteWithAnn();
    const wrong = await logIn(site.visitor(), ann, 'not this one');

    expect(wrong.status).toBe(400);
    expect(wrong.text).toContain('Invalid email or password');
    expect(wrong.headers.getSetCookie()).toEqual([]);
    expect((await logIn(site.visitor(), 'nobody@example.com')).text).toBe(wrong.text);
    expect((await logIn(site.visitor(), ann, 'x'.repeat(10_000))).text).toBe(wrong.text);
  });

  test('asks for what is missing, even when the body is not a form', async () => {
    const visitor = (await startSite()).visitor();
    expect((await logIn(visitor, ann, '')).text).toContain('Please enter your password');
    const response = await visitor.request('/login', { method: 'POST', body: '{}' });
    expect(response.text).toContain('Please enter your email address');
  });

  test('returns to a page of this site and to no other', async () => {
    const { site, owner } = await siteWithAnn();
    for (const [returnTo, expected] of [
      ['/create?step=2', '/create?step=2'],
      ['/.//example.org', '/dashboard'],
      ['https://example.org', '/dashboard'],
    ]) {
      const query = new URLSearchParams({ returnTo });
      const fields = { email: ann, ...twice(password) };
      for (const page of ['/login', '/register']) {
        expect((await site.visitor().post(`${page}?${query}`, fields)).location).toBe(expected);
        expect((await owner.get(`${page}?${query}`)).location).toBe(expected);
      }
    }
  });

  test('carries the return address through the links and the form', async () => {
    const visitor = (await startSite()).visitor();
    const login = await visitor.get('/login?returnTo=/create');
    expect(login.body).toContain('href="/register?returnTo=/create"');
    expect(login.body).toContain('action="/login?returnTo=%2Fcreate"');
    expect(login.text).not.toContain('Checking authentication...');
    expect((await visitor.get('/register?returnTo=/create')).body).toContain(
      'href="/login?returnTo=/create"',
    );
  });

  test('ends when the session has expired', async () => {
    const { site, owner } = await siteWithAnn();
    expect(await isSignedIn(owner)).toBe(true);
    await site.db.updateTable('sessions').set({ expires_at: '2020-01-01T00:00:00.000Z' }).execute();
    expect(await isSignedIn(owner)).toBe(false);
  });

  test("cannot be done through the accounts library's own routes", async () => {
    const { site } = await siteWithAnn();
    const response = await site.visitor().post('/api/auth/sign-in/email', { email: ann, password });
    expect(response.status).toBe(404);
  });
});

describe('wrong passwords', () => {
  test('slow that visitor for a while, and neither the owner elsewhere nor the rest of the household', async () => {
    const { site } = await siteWithAnn();
    await site.visitor().register('ben@example.com');
    const guesser = site.visitor();
    const guesses = await Promise.all(Array.from({ length: 13 }, () => logIn(guesser, ann, 'a guess')));
    expect(guesses.filter(({ status }) => status === 400)).toHaveLength(10);

    const slowed = await logIn(guesser);
    expect(slowed.status).toBe(429);
    expect(Number(slowed.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(slowed.text).toMatch(/Please try again in \d+ minutes/);
    expect((await guesser.post('/register', { email: ann, ...twice(password) })).status).toBe(429);

    expect((await logIn(site.visitor())).location).toBe('/dashboard');
    expect((await logIn(guesser, 'ben@example.com')).location).toBe('/dashboard');

    await site.db.updateTable('rate_limits').set({ resets_at: '2020-01-01T00:00:00.000Z' }).execute();
    expect((await logIn(guesser)).location).toBe('/dashboard');
  });

  test('spread over many accounts are slowed after 100 from one network', async () => {
    const { site } = await siteWithAnn();
    const guesser = site.visitor();
    await logIn(guesser, 'one@example.com');
    await setHits(site, 'log-in-address', 99);

    expect((await logIn(guesser, 'two@example.com')).status).toBe(400);
    expect((await logIn(guesser, 'three@example.com')).status).toBe(429);
    expect((await logIn(site.visitor())).location).toBe('/dashboard');
  });

  test('are all that is counted, so the right one works any number of times', async () => {
    const { owner } = await siteWithAnn();
    for (let time = 0; time < 12; time += 1) expect((await logIn(owner)).location).toBe('/dashboard');
  });
});

describe('signing out', () => {
  test('takes a post, and ends this session on the server and no other', async () => {
    const { site, owner } = await siteWithAnn();
    const phone = site.visitor();
    await logIn(phone);
    const copy = Object.assign(site.visitor(), { cookies: new Map(owner.cookies) });

    expect((await owner.get('/logout')).text).toContain('Logging out...');
    expect(await isSignedIn(copy)).toBe(true);

    expect((await owner.post('/logout')).location).toBe('/');
    expect(owner.cookies.size).toBe(0);
    expect(await isSignedIn(copy)).toBe(false);
    expect(await isSignedIn(phone)).toBe(true);
  });

  test('goes home when no one was signed in', async () => {
    expect((await (await startSite()).visitor().post('/logout')).location).toBe('/');
  });
});

describe('resetting a password', () => {
  test('answers alike for any email, and writes only to one with an account', async () => {
    const { site } = await siteWithAnn();
    for (const email of [ann, 'nobody@example.com']) {
      const visitor = site.visitor();
      const response = await visitor.post('/reset-password', { email });
      expect(response.location).toBe('/login');
      expect((await visitor.follow(response)).text).toContain(
        "Check your email If your email exists in our system, you'll receive a password reset link",
      );
    }
    await site.worker.drain();
    expect((await readOutbox(site.settings.DATA_DIR)).map(({ to }) => to)).toEqual([ann]);
  });

  test('survives a mail scanner, then signs this device in and the others out', async () => {
    const { site, owner } = await siteWithAnn();
    const link = await requestLink(site);
    expect(link).toMatch(new RegExp(`^${site.url}/update-password\\?token=[\\w-]{32}$`));

    const scanner = site.visitor();
    expect((await scanner.request(link, { method: 'HEAD' })).status).toBe(200);
    expect((await scanner.get(link)).status).toBe(200);
    expect(scanner.cookies.size).toBe(0);

    const phone = site.visitor();
    expect((await phone.post(link, twice('a new beginning'))).location).toBe('/dashboard');
    expect(await isSignedIn(phone)).toBe(true);
    expect(await isSignedIn(owner)).toBe(false);
    expect((await logIn(site.visitor())).status).toBe(400);
    expect((await logIn(site.visitor(), ann, 'a new beginning')).location).toBe('/dashboard');
  });

  test("uses up every link of that account, and leaves other people's links and sessions alone", async () => {
    const { site } = await siteWithAnn();
    const ben = await site.visitor().register('ben@example.com');
    const links = [await requestLink(site), await requestLink(site)];
    const bensLink = await requestLink(site, ben.email);
    await site.visitor().post(links[0], twice('a new beginning'));

    for (const link of links)
      expect((await site.visitor().post(link, twice('once more'))).location).toBe('/login');
    expect((await site.visitor().get(bensLink)).status).toBe(200);
    expect(await isSignedIn(ben)).toBe(true);
    expect((await logIn(site.visitor(), ben.email)).location).toBe('/dashboard');
  });

  test('lets one of two requests that race for a link through', async () => {
    const { site } = await siteWithAnn();
    const link = await requestLink(site);
    const responses = await Promise.all(
      ['the first', 'the second'].map((chosen) => site.visitor().post(link, twice(chosen))),
    );
    expect(responses.map(({ location }) => location).sort()).toEqual(['/dashboard', '/login']);
  });

  test('keeps the link working after a password that is refused', async () => {
    const { site } = await siteWithAnn();
    const link = await requestLink(site);
    const visitor = site.visitor();
    expect((await visitor.post(link, twice('short'))).text).toContain(
      'Password must be at least 6 characters',
    );
    expect((await visitor.post(link, { password, confirmPassword: 'other' })).text).toContain(
      "Passwords don't match",
    );
    expect((await visitor.post(link, twice('long enough'))).location).toBe('/dashboard');
  });

  test('turns away a missing, unknown or expired link', async () => {
    const { site } = await siteWithAnn();
    const expired = await requestLink(site);
    await site.db.updateTable('verifications').set({ expires_at: '2020-01-01T00:00:00.000Z' }).execute();

    for (const link of ['/update-password', '/update-password?token=%00nonsense', expired]) {
      const visitor = site.visitor();
      const response = await visitor.get(link);
      expect(response.location).toBe('/login');
      expect((await visitor.follow(response)).text).toContain(invalidRequest);
      expect((await visitor.post(link, twice('a new beginning'))).location).toBe('/login');
    }
  });

  test('leaves no usable token in the database once the mail has gone', async () => {
    const { site } = await siteWithAnn();
    const token = new URL(await requestLink(site)).searchParams.get('token');
    const links = await rowsOf(site, 'verifications');
    expect(links).toHaveLength(1);
    expect(JSON.stringify([links, await rowsOf(site, 'jobs')])).not.toContain(token);
  });

  test('sends one inbox at most ten links in an hour, and slows a network after 60 requests', async () => {
    const { site } = await siteWithAnn();
    const visitor = site.visitor();
    for (let time = 0; time < 60; time += 1) {
      expect((await visitor.post('/reset-password', { email: ann })).location).toBe('/login');
    }
    const slowed = await visitor.post('/reset-password', { email: ann });
    expect(slowed.status).toBe(429);
    expect(Number(slowed.headers.get('retry-after'))).toBeGreaterThan(0);

    await site.worker.drain();
    expect(await readOutbox(site.settings.DATA_DIR)).toHaveLength(10);
  });
});
