import { parse } from 'node-html-parser';

export const guidePaths = [
  '/how-it-works',
  '/pet-memorial-templates',
  '/dog-memorial-ideas',
  '/cat-memorial-quotes',
  '/cat-memorial-quotes-tributes',
  '/pet-loss-resources',
  '/bird-rabbit-fish-memorials',
  '/pet-memorials-for-kids',
  '/free-online-pet-memorial',
  '/pet-anniversary',
  '/dog-memorial-page-ideas',
  '/free-pet-memorial-maker',
  '/small-pet-memorials',
  '/helping-kids-with-pet-loss',
  '/bird-memorial-tribute',
  '/memorial-page-privacy',
  '/in-memory-of-my-dog',
  '/pet-memorial-cards',
  '/pet-memorial-gifts',
  '/simplified-pet-memorial-gifts',
  '/pet-memorial-stones',
  '/dog-memorial-quotes',
  '/rainbow-bridge-poem',
  '/pet-cremation-memorial',
  '/pet-memorial-jewelry',
  '/last-weeks-with-your-pet',
  '/guilt-after-pet-euthanasia',
];

export const twins = {
  '/kids-pet-memorials': '/pet-memorials-for-kids',
  '/free-online-memorial': '/free-online-pet-memorial',
  '/pet-anniversary-tribute': '/pet-anniversary',
};

export const contentPaths = ['/resources', ...guidePaths, '/privacy', '/terms'];

export const indexedPaths = [
  '/',
  ...contentPaths,
  '/for-practices',
  '/sample-memorial/sample-bella',
  '/sample-memorial/sample-max',
  '/sample-memorial/sample-buddy',
  '/sample-memorial/sample-clementine',
];

export function readPage(html: string) {
  const root = parse(html);
  const structuredData = root
    .querySelectorAll('script[type="application/ld+json"]')
    .map((script) => JSON.parse(script.rawText));
  return {
    root,
    structuredData,
    text: parse(html, { blockTextElements: { script: false } }).querySelector('main').text,
    texts: (selector) => root.querySelectorAll(selector).map((element) => element.text),
    values: (selector, attribute) =>
      root.querySelectorAll(selector).map((element) => element.getAttribute(attribute)),
  };
}
