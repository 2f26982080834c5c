import { afterAll, beforeAll, expect, test } from 'vitest';
import { openSite } from '../support/start-site';
import { contentPaths, guidePaths, indexedPaths, readPage, twins } from './pages';

let site;
const pages = new Map();
const broken = [];
const foreign = [];

beforeAll(async () => {
  // tests/languages/choosing.test.ts follows the addresses of the other languages.
  site = await openSite({ LANGUAGES: 'en' });
  const visitor = site.visitor();
  const queue = new Set(['/']);
  for (const path of queue) {
    const response = await visitor.get(path);
    if (response.location) queue.add(response.location);
    else if (response.status !== 200) broken.push(`${response.status} ${path}`);
    else if (response.headers.get('content-type').startsWith('text/html')) {
      const page = readPage(response.body);
      pages.set(path, page);
      for (const { url, isPlainLink } of referencesIn(page, site.url + path)) {
        if (url.origin === site.url) queue.add(url.pathname + url.search);
        else if (!isPlainLink) foreign.push(`${path}: ${url}`);
      }
    }
  }
});
afterAll(() => site.close());

function referencesIn({ values }, base) {
  const loaded = [
    ...values('[src]', 'src'),
    ...values('link[href]', 'href'),
    ...values('meta[property="og:image"]', 'content'),
    ...values('[srcset]', 'srcset').flatMap((set) => set.split(',').map((one) => one.trim().split(' ')[0])),
  ];
  return [
    ...values('a[href]', 'href').map((href) => ({ url: new URL(href, base), isPlainLink: true })),
    ...loaded.map((href) => ({ url: new URL(href, base), isPlainLink: false })),
  ];
}

test('a crawl from the home page finds every public page, nothing broken, and nothing loaded from another host', () => {
  expect([...pages.keys()]).toEqual(expect.arrayContaining([...indexedPaths, '/register', '/login']));
  expect(broken).toEqual([]);
  expect(foreign).toEqual([]);
});

test.each(contentPaths)('on %s each link to a part of the page has exactly one target', (path) => {
  const { values } = pages.get(path);
  const ids = values('[id]', 'id');
  expect(ids).toEqual([...new Set(ids)]);
  const targets = values('a[href*="#"]', 'href').map((href) => href.split('#')[1]);
  expect(ids).toEqual(expect.arrayContaining(targets));
});

test.each([
  ['title', (page) => page.texts('head title')],
  ['description', (page) => page.values('meta[name="description"]', 'content')],
  ['keywords', (page) => page.values('meta[name="keywords"]', 'content')],
  ['heading', (page) => page.texts('h1')],
])('every page has one %s of its own', (_name, read) => {
  const found = indexedPaths.map((path) => read(pages.get(path)));
  expect(found.map((values) => values.filter(Boolean).length)).toEqual(indexedPaths.map(() => 1));
  expect([...new Set(found.flat())]).toEqual(found.flat());
});

test.each(contentPaths)('%s gives its canonical address, a preview and a breadcrumb', (path) => {
  const { values, texts, structuredData } = pages.get(path);
  expect(values('link[rel="canonical"]', 'href')).toEqual([site.url + path]);
  expect(values('meta[property="og:url"]', 'content')).toEqual([site.url + path]);
  expect(values('meta[property="og:image"]', 'content')[0]).toMatch(
    new RegExp(`^${site.url}/art/portrait/.+\\.jpg$`),
  );
  expect(values('[aria-label="Breadcrumb"] a', 'href')).toEqual(['/']);
  expect(structuredData.find((data) => data['@type'] === 'BreadcrumbList').itemListElement).toEqual([
    { '@type': 'ListItem', position: 1, name: 'Home', item: `${site.url}/` },
    {
      '@type': 'ListItem',
      position: 2,
      name: texts('[aria-label="Breadcrumb"] [aria-current="page"]')[0],
      item: site.url + path,
    },
  ]);
});

test.each(guidePaths)('the structured data of %s says what the page says', (path) => {
  const { structuredData, text, texts } = pages.get(path);
  const byType = Object.fromEntries(structuredData.map((data) => [data['@type'], data]));
  expect(Object.keys(byType)).toHaveLength(structuredData.length);
  for (const data of structuredData) expect(data['@context']).toBe('https://schema.org');
  expect(byType.Article.headline).toBe(texts('h1')[0]);
  for (const { name, acceptedAnswer } of byType.FAQPage?.mainEntity ?? [])
    expect(text).toContain(name + acceptedAnswer.text);
  for (const step of byType.HowTo?.step ?? [])
    expect(text).toContain(`${step.position}${step.name}${step.text}`);
});

test('steps and questions are published as structured data', () => {
  const dataOf = (path, type) => pages.get(path).structuredData.find((data) => data['@type'] === type);
  expect(dataOf('/how-it-works', 'HowTo').step).toHaveLength(5);
  expect(dataOf('/helping-kids-with-pet-loss', 'FAQPage').mainEntity.length).toBeGreaterThan(2);
});

test('the hub has a card for every guide', () => {
  expect(pages.get('/resources').values('h3 a', 'href')).toEqual(expect.arrayContaining(guidePaths));
});

test('the sitemap lists the pages that may be indexed, and robots.txt hides nothing', async () => {
  const sitemap = await site.visitor().get('/sitemap.xml');
  expect(sitemap.headers.get('content-type')).toContain('application/xml');
  const listed = [...sitemap.body.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url.replace(site.url, ''));
  expect(listed).toEqual(expect.arrayContaining(indexedPaths));
  for (const path of listed)
    expect(pages.get(path).values('link[rel="canonical"]', 'href')).toEqual([site.url + path]);
  expect((await site.visitor().get('/robots.txt')).body).toBe(
    `User-agent: *\nAllow: /\n\nSitemap: ${site.url}/sitemap.xml\n`,
  );
});

test.each(Object.entries({ ...twins, '/How-It-Works?from=card': '/how-it-works?from=card' }))(
  '%s redirects permanently to %s',
  async (from, to) => {
    expect(await site.visitor().get(from)).toMatchObject({ status: 301, location: to });
  },
);

test.each(['/no-such-guide', '/constructor', '/how-it-works/more'])(
  '%s is not found, by GET or POST',
  async (path) => {
    for (const response of [await site.visitor().get(path), await site.visitor().post(path)]) {
      expect(response.status).toBe(404);
      expect(response.text).toContain('Oops! Page not found');
    }
  },
);

test('reading sets no cookie, as the privacy page says', async () => {
  const visitor = site.visitor();
  for (const path of indexedPaths) await visitor.get(path);
  expect([...visitor.cookies]).toEqual([]);
});
