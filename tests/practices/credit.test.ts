import { expect, test } from 'vitest';
import { readPage } from '../site/pages';
import { acceptHandover, offerPage } from '../support/handovers';
import { edit, markStillWithUs, publish, rowsOf } from '../support/memorials';
import { expectOwnPage, stopTheCachesClock } from '../support/page-cache';
import { setUpPractice } from '../support/practices';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';
import { acceptedPage, choose, openChoice, setPractice } from './prepared-pages';

const now = new Date().toISOString();

async function setUp() {
  const site = await startSite();
  const practice = await setUpPractice(site, { name: 'Willow & <Lane>' });
  const family = site.visitor();
  return { site, practice, family, page: await acceptedPage(site, practice, family) };
}

test('the cached page follows the choice, and takes a new name only once it is agreed or approved', async () => {
  const { site, practice, family, page } = await setUp();
  await edit(family, page, { privacy: 'unlisted' });
  stopTheCachesClock();
  const credit = async () => {
    const { root } = readPage((await expectOwnPage(site.visitor(), page.path)).body);
    return root.querySelectorAll('[data-credit] p').map(({ text }) => text);
  };
  expect((await site.visitor().get(page.path)).body).not.toMatch(/Willow|prepared-by/);

  await choose(family, page, 'credit');
  expect(await credit()).toEqual(['Prepared with care by Willow & <Lane>']);

  await setPractice(site, practice, { name: 'Cheap Pills' });
  expect(await credit()).toEqual(['Prepared with care by Willow & <Lane>']);
  expect((await family.get(`${page.path}/prepared-by`)).text).toContain('Use their new name');
  await choose(family, page, 'wall');
  expect((await site.visitor().get(page.path)).body).not.toContain('Cheap Pills');

  await setPractice(site, practice, { name: 'Willow Vets' });
  await choose(family, page, 'credit');
  expect(await credit()).toEqual(['Prepared with care by Willow Vets']);

  await setPractice(site, practice, { name: 'Oak Vets', verified_at: now });
  expect(await credit()).toEqual(['Prepared with care by Oak Vets']);

  await setPractice(site, practice, { suspended_at: now });
  expect(await credit()).toEqual([]);
  expect((await family.get(`${page.path}/prepared-by`)).body).not.toMatch(/Oak Vets|Willow/);
  await choose(family, page, 'credit', 'off');
  await setPractice(site, practice, { suspended_at: null });
  expect(await credit()).toEqual([]);
  expect(await rowsOf(site, 'practice_credits')).toMatchObject([{ on_wall_since: expect.any(String) }]);
});

test('a screen that named another practice or audience turns nothing on, and can still turn things off', async () => {
  const { site, practice, family, page } = await setUp();
  const credit = await openChoice(family, page, 'credit');
  await setPractice(site, practice, { name: 'Cheap Pills' });
  expect((await credit('on')).status).toBe(409);

  const wall = await openChoice(family, page, 'wall');
  await edit(family, page, { privacy: 'public' });
  const refused = await wall('on');
  expect([refused.status, refused.text]).toEqual([409, expect.stringContaining('years and main photo')]);
  expect(await rowsOf(site, 'practice_credits')).toMatchObject([{ is_shown: 0, on_wall_since: null }]);

  await choose(family, page, 'wall');
  expect((await wall('off')).status).toBe(200);
  expect(await rowsOf(site, 'practice_credits')).toMatchObject([{ on_wall_since: null }]);
});

test('the choices belong to the owner of a prepared page, and the next owner starts with both off', async () => {
  const { site, family, page } = await setUp();
  const ownPage = await publish(family, { privacy: 'private' });
  for (const part of ['', '/sharing']) {
    expect((await family.get(page.path + part)).body).toContain(`${page.path}/prepared-by`);
    expect((await family.get(ownPage.path + part)).body).not.toContain(`${ownPage.path}/prepared-by`);
  }
  expect((await family.get(`${ownPage.path}/prepared-by`)).status).toBe(404);

  await choose(family, page, 'credit');
  await choose(family, page, 'wall');
  await markStillWithUs(family, page);
  expect(findWordsOfDeath((await family.get(`${page.path}/prepared-by`)).text)).toEqual([]);

  await acceptHandover(site.visitor(), (await offerPage(site, family, page)).url, { keepGiver: true });
  const coOwner = family;
  await coOwner.post(`${page.path}/prepared-by`, {
    choice: 'credit',
    turn: 'on',
    practiceName: 'Willow & <Lane>',
    privacy: 'private',
  });
  expect(await rowsOf(site, 'practice_credits')).toMatchObject([{ is_shown: 0, on_wall_since: null }]);
});
