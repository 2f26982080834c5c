import { expect, test } from 'vitest';
import { publish, rowsOf } from '../../support/memorials';
import { startSite } from '../../support/start-site';

test('a guest goes straight to the wizard, publishes for anyone, and stays signed in for a year', async () => {
  const site = await startSite();
  const guest = site.visitor();
  const started = await guest.post('/guest');
  expect(started.location).toBe('/create');
  expect(started.headers.get('set-cookie')).toContain('Max-Age=31536000');

  const { path } = await publish(guest, { privacy: 'public' });
  expect((await site.visitor().get(path)).text).toContain('Bella');
  const [{ email }] = await rowsOf(site, 'users');
  for (const page of [path, '/dashboard', '/account'])
    expect((await guest.get(page)).body).not.toContain(email);
});

test('starting again keeps the same guest, and the return address must be one of ours', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  expect((await guest.post('/guest?returnTo=/resources')).location).toBe('/resources');
  expect((await guest.post('/guest?returnTo=//example.com')).location).toBe('/create');
  expect(await rowsOf(site, 'users')).toHaveLength(1);
});

test('one network can start 60 guests an hour', async () => {
  const site = await startSite();
  const visitor = site.visitor();
  for (let count = 0; count < 60; count += 1) (await visitor.continueAsGuest()).cookies.clear();
  const refused = await visitor.post('/guest');
  expect(refused.status).toBe(429);
  expect(refused.text).toContain('Please try again in 60 minutes');
});
