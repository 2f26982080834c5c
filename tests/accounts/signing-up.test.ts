import { describe, expect, test } from 'vitest';
import { rowsOf } from '../support/memorials';
import { startSite } from '../support/start-site';
import { ann, isSignedIn, logIn, password, setHits, siteWithAnn, twice } from './steps';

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
