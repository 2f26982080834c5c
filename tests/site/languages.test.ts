import { expect, test } from 'vitest';
import { wordCount } from '~/features/site/guides/word-count';
import { realLanguages } from '~/lib/language/languages';
import { startSite } from '../support/start-site';
import { folderWith } from './content-folder';
import { readPage } from './pages';

const read = async (site, path, language) =>
  readPage((await site.visitor().get(path, { 'accept-language': language })).body);

test('a translation keeps the anchors, links and emphasis of its English, and fills in every placeholder', async () => {
  const site = await startSite({ LANGUAGES: realLanguages.join() });
  const paths = [
    '/privacy',
    '/terms',
    '/pet-loss-resources',
    '/helping-kids-with-pet-loss',
    '/last-weeks-with-your-pet',
  ];
  const shapeOf = ({ values, texts }) => ({
    anchors: values('article section[id], article h2[id]', 'id'),
    links: values('article .prose a, article .prose-page a', 'href').sort(),
    bold: texts('article strong').length,
    unrendered: texts('article p, article li').filter((text) => /[{}]|\*\*|\]\(/.test(text)),
  });
  for (const path of paths) {
    const english = shapeOf(await read(site, path, 'en'));
    expect(english.unrendered).toEqual([]);
    for (const language of realLanguages)
      expect(shapeOf(await read(site, path, language)), `${path} in ${language}`).toEqual(english);
  }
});

test('a guide that is not translated is marked as English, and countries go by the reader’s names for them', async () => {
  const site = await startSite({ LANGUAGES: 'en,de,ar' });
  const foreign = await read(site, '/guilt-after-pet-euthanasia', 'ar');
  expect(foreign.texts('h1[lang=en][dir=ltr], header .badge')).toHaveLength(2);
  expect(foreign.texts('section[lang=en][dir=ltr]').join()).toContain('call your local emergency number');

  const translated = await read(site, '/pet-loss-resources', 'de');
  expect(translated.texts('article [lang=en], header .badge')).toEqual([]);
  expect(translated.texts('#support-lines > div > h3').slice(0, 3)).toEqual([
    'Deutschland',
    'Österreich',
    'Schweiz',
  ]);
  expect(translated.texts('#support-lines details h3')).toContain('Vereinigte Staaten');
});

test('an operator’s text is shown in every language, unless they have written one for it', async () => {
  const poem = (title) => `title: ${title}\nauthor: Us\ntext: A line.`;
  const site = await startSite({
    LANGUAGES: 'en,es,ar',
    SITE_NAME: 'Angel Paws',
    CONTENT_DIR: folderWith({
      'privacy.md': '# Ours\n\nText.',
      'privacy.es.md': '# Nuestra\n\nEscribe a {site}.',
      'poem.yaml': poem('The Gate'),
      'poem.es.yaml': poem('La puerta'),
    }),
  });
  const texts = async (path, language, selector) => (await read(site, path, language)).texts(selector);
  expect(await texts('/privacy', 'es', 'h1[lang=es], article p')).toEqual([
    'Nuestra',
    'Escribe a Angel Paws.',
  ]);
  expect(await texts('/privacy', 'ar', 'h1[lang=en], article p')).toEqual(['Ours', 'Text.']);
  expect(await texts('/terms', 'es', 'article header p')).toHaveLength(1);
  expect(await texts('/terms', 'en', 'article header p')).toEqual([]);
  expect(await texts('/rainbow-bridge-poem', 'es', '#the-poem h3')).toEqual(['La puerta']);
  expect(await texts('/rainbow-bridge-poem', 'ar', '#the-poem h3')).toEqual(['The Gate']);
});

test.each([
  ['Read what you need.', 4],
  ['必要なところだけ読む', 5],
  ['只读你需要的部分', 4],
  ['필요한 부분만 읽으세요', 3],
])('"%s" counts as %i words', (lead, words) => {
  expect(wordCount({ lead, sections: [] })).toBe(words);
});
