import { expect, test } from 'vitest';
import { CachedRoutes } from './cached-routes';

const platform = { config: { TRUST_PROXY: 0 }, baseUrl: 'http://localhost' };
const request = { origin: 'http://localhost', path: '/memorial/bella', query: '', cookie: 'pawlight.pass=a' };
const family = { audience: 'family', content: '1' };

test('what was rendered for someone who became a helper meanwhile is not given to the rest of the family', async () => {
  const routes = new CachedRoutes(platform, {
    handle: () => Promise.resolve(new Response('Waiting memories')),
  });
  const asFamily = () => Promise.resolve(family);

  expect(
    await routes.get(request, family, () => Promise.resolve({ ...family, audience: 'helper' })),
  ).toBeNull();
  expect(await routes.get({ ...request, cookie: 'pawlight.pass=b' }, family, asFamily)).toBeNull();
  expect(await routes.get(request, { ...family, content: '2' }, asFamily)).not.toBeNull();
});
