import { expect, onTestFinished, vi } from 'vitest';

/** A cookie of ours that the cache does not know makes a page be rendered afresh. */
export const pastTheCache = { cookie: 'pawlight.unknown=1' };

/** A kept response is otherwise dropped after ten seconds, which would hide a stale one on a slow machine. */
export function stopTheCachesClock() {
  const stopped = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => stopped.mockRestore());
}

/** The page that this person gets is the one that they would get with no cache. */
export async function expectOwnPage(person, path) {
  const cookie = [...person.cookies].map((pair) => pair.join('=')).concat(pastTheCache.cookie);
  const [cached, fresh] = [await person.get(path), await person.get(path, { cookie: cookie.join('; ') })];
  expect([cached.status, cached.body], `the cached ${path}`).toEqual([fresh.status, fresh.body]);
  return cached;
}

export async function expectCacheAgrees(site, path) {
  await expectOwnPage(site.visitor(), path);
}
