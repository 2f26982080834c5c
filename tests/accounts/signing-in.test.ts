import { describe, expect, test } from 'vitest';
import { startSite } from '../support/start-site';
import { ann, isSignedIn, logIn, password, requestLink, setHits, siteWithAnn, twice } from './steps';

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
