import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { vetSignsFor } from '~/features/journal/good-days/vet-signs';
import { findGuide, guides } from '~/features/site/guides/guides.server';
import { relatedReading } from '~/features/site/guides/related-reading';
import { textsIn, wordCount } from '~/features/site/guides/word-count';
import { openSite } from '../support/start-site';
import { readPage } from './pages';

let site;
beforeAll(async () => {
  site = await openSite();
});
afterAll(() => site.close());

const read = async (slug) => readPage((await site.visitor().get(`/${slug}`)).body);
const related = (page) => page.values('[aria-labelledby="related-guides"] h3 a', 'href');
const [how, templates, loss, gifts, poem, dogIdeas] = [
  '/how-it-works',
  '/pet-memorial-templates',
  '/pet-loss-resources',
  '/pet-memorial-gifts',
  '/rainbow-bridge-poem',
  '/dog-memorial-ideas',
];

const buttons = {
  'pet-memorial-cards': [how, templates],
  'pet-memorial-gifts': [how, templates],
  'simplified-pet-memorial-gifts': [how, templates],
  'pet-memorial-stones': [how, templates],
  'dog-memorial-quotes': [how, dogIdeas],
  'rainbow-bridge-poem': [how],
  'pet-cremation-memorial': [how, '/resources'],
  'pet-memorial-jewelry': [how, '/resources'],
  'pet-anniversary': ['/login'],
  'last-weeks-with-your-pet': ['/create?start=living'],
  'guilt-after-pet-euthanasia': ['/letters'],
};

const relatedLinks = {
  'pet-memorial-cards': [gifts, poem, loss],
  'pet-memorial-gifts': [dogIdeas, '/cat-memorial-quotes', loss],
  'simplified-pet-memorial-gifts': [dogIdeas, '/cat-memorial-quotes', loss],
  'pet-memorial-stones': [gifts, dogIdeas, loss],
  'dog-memorial-quotes': [dogIdeas, poem, loss],
  'rainbow-bridge-poem': [loss, gifts],
  'pet-cremation-memorial': [poem, loss, gifts],
  'memorial-page-privacy': ['/free-pet-memorial-maker'],
  'in-memory-of-my-dog': [dogIdeas, '/helping-kids-with-pet-loss'],
};

test.each(guides)('$slug has its buttons, related links and support lines', async (guide) => {
  const page = await read(guide.slug);
  expect(page.values('#closing a', 'href')).toEqual(
    buttons[guide.slug] ?? expect.arrayContaining(['/register']),
  );
  if (guide.phase !== 'living')
    expect(page.values('a', 'href')).toEqual(expect.arrayContaining([templates, loss, how]));
  expect(related(page)).toEqual(expect.arrayContaining(relatedLinks[guide.slug] ?? []));
  expect(related(page)).toEqual(relatedReading[guide.slug].map((slug) => `/${slug}`));
  expect(page.values('#support-lines a', 'href').includes('tel:988')).toBe(
    guide.supportLines || guide.topic === 'grief',
  );
});

test('support lines are under their countries, and no guide gives a number of its own', async () => {
  const { texts, values } = await read('pet-loss-resources');
  expect(texts('#support-lines > div > h3')).toEqual([
    'United States',
    'United Kingdom',
    'Canada',
    'Australia',
    'Online, in English',
  ]);
  expect(texts('#support-lines details h3')).toHaveLength(17);
  expect(values('#support-lines details a', 'href')).toEqual(
    expect.arrayContaining(['tel:024', 'tel:0120279338']),
  );
  expect(values('[role=note] a', 'href')).toEqual(['#support-lines']);
  expect(textsIn(guides).filter((text) => /\b988\b/.test(text))).toEqual([]);
});

test('every guide suggests others, and is suggested by one', () => {
  const slugs = guides.map(({ slug }) => slug).sort();
  expect(Object.keys(relatedReading).sort()).toEqual(slugs);
  expect([...new Set(Object.values(relatedReading).flat())].sort()).toEqual(slugs);
  for (const [slug, others] of Object.entries(relatedReading))
    expect(new Set([slug, ...others]).size, slug).toBe(others.length + 1);
});

test('guides to making a page are not used as filler under other subjects', () => {
  const isAboutTheSite = (slug) => findGuide(slug).topic === 'pawlight';
  const crossings = Object.entries(relatedReading)
    .filter(([slug]) => !isAboutTheSite(slug))
    .flatMap(([slug, others]) => others.filter(isAboutTheSite).map((other) => [slug, other]));
  expect(crossings).toEqual([['dog-memorial-ideas', 'dog-memorial-page-ideas']]);
});

test.each([
  'pet-loss-resources',
  'in-memory-of-my-dog',
  'pet-anniversary',
  'cat-memorial-quotes',
  'dog-memorial-page-ideas',
  'memorial-page-privacy',
  'guilt-after-pet-euthanasia',
])('%s leads to letters where it suggests writing one', async (slug) => {
  expect((await read(slug)).values('article .prose a', 'href')).toContain('/letters');
});

test('the last-weeks guide lists the calendar’s signs, links the scales, and does not console too early', async () => {
  const { texts, values } = await read('last-weeks-with-your-pet');
  expect(texts('#when-to-call-the-vet-right-away li')).toEqual(vetSignsFor('dog'));
  expect(texts('article a[href^="https://"]')).toEqual(
    expect.arrayContaining(['HHHHHMM scale', 'JOURNEYS scale']),
  );
  expect(values('article a', 'href')).toContain('/sample-memorial/sample-clementine');
  expect(texts('header, main, footer').join()).not.toMatch(/sorry for your loss|create (a |my )?memorial/i);
});

test('the templates page offers all ten themes', async () => {
  expect((await read('pet-memorial-templates')).values('a[href^="/create?"]', 'href')).toEqual(
    ['lavender', 'blue', 'floral', 'sky', 'beige', 'night', 'gray', 'sunset', 'forest', 'classic'].map(
      (theme) => `/create?theme=${theme}`,
    ),
  );
});

test('the anniversary page leads back to a memorial', async () => {
  expect((await read('pet-anniversary')).texts('#closing a')).toEqual(["Visit Your Pet's Memorial"]);
});

test('there are 20 cat quotes, in four categories, each ready to use', async () => {
  const { texts, values } = await read('cat-memorial-quotes');
  const sorted = ['literary', 'heartfelt', 'short', 'poetic'].map((id) => texts(`#${id} blockquote`));
  expect(sorted.map((quotes) => quotes.length)).toEqual([5, 5, 5, 5]);
  expect(texts('blockquote')).toEqual(sorted.flat());
  expect(
    values('a[href^="/create?"]', 'href').map((href) => new URL(href, site.url).searchParams.get('quote')),
  ).toEqual(sorted.flat());
});

test('the bird page has 3 examples and 3 quotes, and the small-pet page 4 examples and 6 features', async () => {
  const bird = await read('bird-memorial-tribute');
  expect(bird.texts('.badge')).toEqual(Array(3).fill('Example'));
  expect(bird.texts('blockquote')).toHaveLength(3);
  const small = await read('small-pet-memorials');
  expect(small.texts('.badge')).toEqual(Array(4).fill('Example'));
  expect(small.texts('#what-a-page-can-hold li h3')).toHaveLength(6);
});

test.each([
  ['helping-kids-with-pet-loss', [/2-4/, /5-8/, /9-12/, /teenagers/i, /questions/i]],
  [
    'pet-memorial-cards',
    [/features/i, /sympathy/i, /celebration/i, /thank.you/i, /what to include/i, /digital or printed/i],
  ],
  ['pet-memorial-gifts', [/free/i]],
  ['pet-memorial-stones', [/digital/i]],
  ['pet-memorial-jewelry', [/digital/i]],
  ['pet-cremation-memorial', [/private/i, /partitioned/i, /communal/i, /plan/i]],
  ['memorial-page-privacy', [/public/i, /unlisted/i, /private/i]],
])('%s has a heading for each of its subjects', async (slug, subjects) => {
  const headings = (await read(slug)).texts('article h2, article h3, article th').join('\n');
  for (const subject of subjects) expect(headings).toMatch(subject);
});

test('dog quotes are featured and sorted, and each is credited', async () => {
  const { texts } = await read('dog-memorial-quotes');
  expect(texts('#three-to-begin-with blockquote')).toHaveLength(3);
  expect(texts('article section:has(blockquote)').length).toBeGreaterThan(3);
  expect(texts('figcaption').filter((credit) => credit.startsWith('Pawlight'))).toHaveLength(
    texts('blockquote').length,
  );
});

test.each(guides)('$slug is long enough to help and short enough to read', (guide) => {
  const [least, most] = guide.slug === 'simplified-pet-memorial-gifts' ? [450, 600] : [600, 1200];
  expect(wordCount(guide)).toBeGreaterThanOrEqual(least);
  expect(wordCount(guide)).toBeLessThanOrEqual(most);
});

test('no two guides share a paragraph, or even a sentence of eight words', () => {
  const sentences = guides
    .flatMap(({ lead, sections, closing }) => [
      ...new Set(textsIn([lead, sections, closing]).flatMap((text) => text.split(/(?<=[.?]) /))),
    ])
    .filter((sentence) => sentence.split(' ').length >= 8);
  expect(sentences.length).toBeGreaterThan(500);
  expect(sentences.filter((sentence, index) => sentences.indexOf(sentence) !== index)).toEqual([]);
});

test('the text of the guides is in the server bundle and not in the scripts sent to browsers', () => {
  const bundled = (side) =>
    readdirSync(`build/${side}`, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.js'))
      .map((name) => readFileSync(`build/${side}/${name}`, 'utf8'))
      .join();
  const [client, server] = [bundled('client'), bundled('server')];
  const openings = guides.map(({ lead }) => lead.slice(0, 40));
  expect(openings.filter((words) => server.includes(words))).toEqual(openings);
  expect(openings.filter((words) => client.includes(words))).toEqual([]);
});
