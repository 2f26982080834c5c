import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findTooNewInScript, findTooNewInStyles } from './find-too-new';

const assets = new URL('../../build/client/assets/', import.meta.url);

/** What is too new and still in the build, and why each does no harm. */
const scriptExceptions = {
  polyfilled: ['.at()', '.findLastIndex()', '.showModal()', 'Intl.Segmenter', 'Object.hasOwn'],
  usedOnlyIfPresent: [
    '.exitFullscreen()',
    '.requestFullscreen()',
    '.startViewTransition()',
    'BroadcastChannel',
    'Uint8Array.fromBase64',
    'navigator.canShare',
    'navigator.connection',
    'navigator.share',
    'navigator.wakeLock',
  ],
};
const styleExceptions = {
  // Tailwind sets the same values behind `@supports`, and `[open]` stands beside the other two.
  withFallback: ['@property', 'container-type', ':focus-visible', ':backdrop', ':open', ':popover-open'],
  // Nothing is hidden or revealed by these. `:has` makes room for toasts and dims a ticked line in a guide.
  refinements: [
    ':details-content',
    ':has',
    'accent-color',
    'content-visibility',
    'field-sizing',
    'hyphenate-limit-chars',
    'lh',
    'overscroll-behavior',
    'resize',
    'scrollbar-width',
    'text-wrap',
    'text-wrap-style',
    'zoom',
  ],
};

function findInBuild(pattern, find) {
  const names = readdirSync(assets).filter((name) => pattern.test(name));
  return [...new Set(names.flatMap((name) => find(readFileSync(new URL(name, assets), 'utf8'))))].sort();
}

test('the scripts need nothing that iOS 15 or Firefox 115 lacks', () => {
  expect(findInBuild(/^(?!polyfills).*\.js$/, findTooNewInScript)).toEqual(
    Object.values(scriptExceptions).flat().sort(),
  );
});

test('nor do the styles', () => {
  expect(findInBuild(/\.css$/, findTooNewInStyles)).toEqual(Object.values(styleExceptions).flat().sort());
});

test('the check notices each kind of thing that is too new', () => {
  expect(
    findTooNewInScript(
      '/(?<=a)b/; class A { static {} } new Intl.Segmenter(); AbortSignal.timeout(1); a.toSorted(); f.requestSubmit(); structuredClone(a); a.map(b)',
    ),
  ).toEqual([
    'lookbehind',
    'static block',
    'Intl.Segmenter',
    'AbortSignal.timeout',
    '.toSorted()',
    '.requestSubmit()',
    'structuredClone',
  ]);
  expect(() => findTooNewInScript('/a/v')).toThrow();
  expect(
    findTooNewInStyles(
      '@layer a { @media (width>=1px) { a:has(b) { height: 1dvh; color: color-mix(in srgb, red, blue); width: 1px } } }',
    ),
  ).toEqual(['@layer', 'media range', ':has', 'dvh', 'color-mix()']);
  expect(findTooNewInStyles('a, b:has(c) { display: none } d:has(e) { display: flex }')).toEqual([
    ':has',
    ':has drops a whole list',
    ':has decides what is displayed',
  ]);
});
