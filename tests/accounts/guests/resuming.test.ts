import { expect, test } from 'vitest';
import { publish, rowsOf } from '../../support/memorials';
import { act, makeOperator } from '../../support/operators';
import { startSite } from '../../support/start-site';

test('a guest who loses only the session’s cookie is still signed in', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  const { path } = await publish(guest, { privacy: 'private' });
  guest.cookies.delete('pawlight.session_token');
  expect((await guest.get(path)).status).toBe(200);

  await guest.post('/logout', { warned: 'yes' });
  expect((await guest.get(path)).location).toBe('/');
});

test('a suspended guest is told why, and is back in once that is lifted', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  const { path } = await publish(guest, { privacy: 'private' });
  const [{ id }] = await rowsOf(site, 'users');
  const operator = await makeOperator(site);
  await act(operator, 'suspend', id, 'Too many links.');

  expect((await guest.get(path)).location).toBe('/');
  for (const page of [guest.get('/dashboard'), guest.get('/create'), guest.post('/guest')])
    expect((await guest.follow(page)).text).toContain('Too many links.');

  await act(operator, 'unsuspend', id);
  expect((await guest.get(path)).status).toBe(200);
});
