import { expect } from 'vitest';

/** Any cookie of ours makes the page be rendered afresh. */
export const pastTheCache = { cookie: 'pawlight.unknown=1' };

export async function expectCacheAgrees(site, path) {
  const [cached, fresh] = [await site.visitor().get(path), await site.visitor().get(path, pastTheCache)];
  expect([cached.status, cached.body], `the cached ${path}`).toEqual([fresh.status, fresh.body]);
}
