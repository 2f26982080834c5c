import { expect, test } from 'vitest';
import { living, wordsOfPage } from '../support/living-pets';
import { publish } from '../support/memorials';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';
import { recoveryLinkOn } from './guests/steps';

async function wordsOfDeathOn(person, path) {
  const { status, body } = await person.get(path);
  expect(status, path).toBe(200);
  return findWordsOfDeath(wordsOfPage(body));
}

test('the account screens say nothing of loss to someone whose only pet is living', async () => {
  const site = await startSite();
  const owner = await site.visitor().continueAsGuest();
  const page = await publish(owner, living);
  for (const path of ['/login', '/register', '/account', '/recovery-link', '/logout'])
    expect(await wordsOfDeathOn(owner, path), path).toEqual([]);
  expect(await wordsOfDeathOn(site.visitor(), await recoveryLinkOn(owner))).toEqual([]);

  await owner.register();
  expect(await wordsOfDeathOn(owner, '/account')).toEqual([]);

  await owner.post(`${page.path}/delete`, { intent: 'delete' });
  expect((await owner.get('/dashboard')).text).toContain('Recently deleted');
  expect(await wordsOfDeathOn(owner, '/dashboard')).toEqual([]);
});
