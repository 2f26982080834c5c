import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { shareMemory } from '../support/memorials';
import { withMemorial } from '../tributes/live/watch';

const isHydratedWhole = ({ body }) => body.includes('__reactRouterContext');

test('pages to read get one small script and no router, and pages to work in are hydrated', async () => {
  const { site, owner, memorial } = await withMemorial();
  const toRead = ['/', '/gallery', '/resources', '/terms', '/how-it-works', '/sample-memorial/sample-max'];
  for (const path of [...toRead, '/no/such/page', memorial.path, `${memorial.path}/album`]) {
    const page = await site.visitor().get(path);
    const scripts = parse(page.body).querySelectorAll('script[src], link[rel=modulepreload]');
    expect([isHydratedWhole(page), scripts.length], path).toEqual([false, 1]);
    expect((await owner.get(scripts[0].getAttribute('src'))).status).toBe(200);
  }
  expect(isHydratedWhole(await owner.get(memorial.path))).toBe(false);
  for (const path of ['/create', '/dashboard', `${memorial.path}/edit`, `${memorial.path}/album`])
    expect(isHydratedWhole(await owner.get(path)), path).toBe(true);
});

test('an island’s props hold users’ text as text, and no two islands share an id', async () => {
  const { owner, memorial } = await withMemorial({ privacy: 'public' });
  const text = `"'></react-island><script>alert(1)</script>`;
  await shareMemory(owner, memorial, text);
  const page = parse((await owner.get(memorial.path)).body);
  const { wall } = JSON.parse(page.querySelector('[data-name=wall-with-buttons]').getAttribute('data-props'));
  expect(wall.memories[0].text).toBe(text);
  expect(page.querySelectorAll('script').map((script) => script.text)).not.toContain('alert(1)');
  const ids = page.querySelectorAll('[id]').map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
});
