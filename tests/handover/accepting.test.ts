import { expect, test } from 'vitest';
import { acceptHandover, offerPage } from '../support/handovers';
import { publish } from '../support/memorials';
import { startSite } from '../support/start-site';

test('someone with no account takes the page over', async () => {
  const site = await startSite();
  const giver = await site.visitor().register();
  const memorial = await publish(giver);
  const { url } = await offerPage(site, giver, memorial);
  const family = site.visitor();
  expect((await family.get(url)).text).toContain('Accept this memorial');
  await acceptHandover(family, url);
  expect((await family.get(`${memorial.path}/edit`)).status).toBe(200);
  expect((await giver.get(memorial.path)).status).toBe(302);
});
