import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { helpPath, helpTopics } from '~/lib/help-topics';
import { openSite } from '../support/start-site';
import { readPage } from './pages';

const screens = readdirSync('app', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file) && !/features\/site\/|\.test\./.test(file))
  .map((file) => readFileSync(`app/${file}`, 'utf8'))
  .join('\n');

let site;
let pages;
beforeAll(async () => {
  site = await openSite();
  const read = async (path) => readPage((await site.visitor().get(path)).body);
  pages = await Promise.all(['/help', ...helpTopics.map(helpPath)].map(read));
});
afterAll(() => site.close());

test('every topic is listed, and linked from a screen', () => {
  expect(pages[0].values('main h2 a', 'href')).toEqual(helpTopics.map(helpPath));
  const linked = [...screens.matchAll(/<HelpLink\s+topic="([\w-]+)"/g)].map(([, topic]) => topic);
  expect(new Set(linked)).toEqual(new Set(helpTopics));
});

test('every link in help resolves, and an unknown topic is not found', async () => {
  const owner = await site.visitor().register();
  const links = new Set(pages.flatMap((page) => page.values('main a[href^="/"]', 'href')));
  for (const link of links) {
    const reader = link === '/login' ? site.visitor() : owner;
    expect((await reader.get(link)).status, link).toBe(200);
  }
  expect((await owner.get('/help/nothing')).status).toBe(404);
});

test('a label that help names is still on a screen', () => {
  const labels = pages.flatMap((page) => page.texts('main strong')).filter((text) => /^[A-Z]/.test(text));
  expect(labels).toContain('Restore');
  // The buttons that make a link may be named from its noun.
  expect(labels.filter((label) => !screens.includes(label.replace(/^Make a /, '')))).toEqual([]);
});
