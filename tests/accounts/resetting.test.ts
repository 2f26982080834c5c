import { describe, expect, test } from 'vitest';
import { readOutbox } from '../support/mail';
import { rowsOf } from '../support/memorials';
import { ann, invalidRequest, isSignedIn, logIn, password, requestLink, siteWithAnn, twice } from './steps';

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

  test('says that a link has expired and offers another, even after newer ones were asked for', async () => {
    const { site } = await siteWithAnn();
    const expired = await requestLink(site);
    await site.db
      .updateTable('verifications')
      .set({ expires_at: new Date(Date.now() - 1000).toISOString() })
      .execute();
    await requestLink(site);

    const visitor = site.visitor();
    expect((await visitor.follow(visitor.get(expired))).text).toMatch(
      /That link has expired.*Send Reset Link/,
    );
    expect((await visitor.post(expired, twice('a new beginning'))).location).toBe('/reset-password');
  });

  test('turns away a missing or unknown link', async () => {
    const { site } = await siteWithAnn();
    for (const link of ['/update-password', '/update-password?token=%00nonsense']) {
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
