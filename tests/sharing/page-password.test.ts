import { expect, test } from 'vitest';
import { setPagePassword, unlock } from '../support/family';
import { addPhoto, edit, publish, rowsOf } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

async function lockedMemorial() {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'unlisted' });
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  await setPagePassword(owner, memorial, 'biscuits');
  const opens = async (visitor) => [
    (await visitor.get(memorial.path)).status,
    (await visitor.get(`${photo.path}/40.webp`)).status,
  ];
  return { site, owner, memorial, opens };
}

test('the password is stored hashed, and opens the page and its files until it is changed', async () => {
  const { site, owner, memorial, opens } = await lockedMemorial();
  expect(JSON.stringify(await rowsOf(site, 'memorials'))).not.toContain('biscuits');

  const visitor = site.visitor();
  expect(await opens(visitor)).toEqual([302, 404]);
  expect((await unlock(visitor, memorial, 'Biscuits')).text).toContain('That password is not right.');
  await unlock(visitor, memorial, ' biscuits ');
  expect(await opens(visitor)).toEqual([200, 200]);

  await setPagePassword(owner, memorial, 'gravy bones');
  expect(await opens(visitor)).toEqual([302, 404]);
  expect((await unlock(visitor, memorial, 'biscuits')).status).toBe(403);
  await owner.post(`${memorial.path}/sharing`, { intent: 'remove-password' });
  expect(await opens(visitor)).toEqual([200, 200]);
});

test('wrong guesses slow that visitor and no one else', async () => {
  const { site, memorial } = await lockedMemorial();
  const guesser = site.visitor();
  for (let guess = 0; guess < 10; guess++) await unlock(guesser, memorial, 'no');
  const refused = await unlock(guesser, memorial, 'biscuits');
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await unlock(site.visitor(), memorial, 'biscuits')).location).toBe(memorial.path);
});

test('knowing the password does not open a page that has since turned private', async () => {
  const { site, owner, memorial, opens } = await lockedMemorial();
  const visitor = site.visitor();
  await unlock(visitor, memorial, 'biscuits');
  await edit(owner, memorial, { privacy: 'private' });
  expect(await opens(visitor)).toEqual([302, 404]);
});

test('a password that is too short is refused, and the old one stays', async () => {
  const { site, owner, memorial } = await lockedMemorial();
  const response = await owner.post(`${memorial.path}/sharing`, { intent: 'set-password', password: 'abc' });
  expect(response.text).toContain('Please use at least 6 characters.');
  expect((await unlock(site.visitor(), memorial, 'biscuits')).location).toBe(memorial.path);
});
