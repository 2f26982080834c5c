import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sided = new RegExp(
  [
    /(?<![\w-])-?(?:(?:scroll-)?[mp][lr]|left|right|translate-x)-(?:\d[\d./]*|auto|full|px|\[|\()/,
    /(?<![\w-])(?:(?:text|float|clear|origin)-(?:left|right)|border-[lr]|rounded-[tb]?[lr]|bg-linear-to-[tb]?[lr])\b/,
    /\b(?:margin|padding|border)(?:-left|-right|Left|Right)\b/,
    /(?:text-align|textAlign|float): '?(?:left|right)|^ +(?:left|right): [^,\n]*;$(?<!number;)/,
    /\bArrow(?:Left|Right)\b|\bscrollLeft\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

/** Together these center a thing, in either direction. */
const centering = ['left-1/2', '-translate-x-1/2'];

const exceptions = {
  'lib/language/reading-order.ts': ['ArrowRight', 'ArrowLeft'],
  // A photo is not mirrored, so neither is its crop.
  'features/media/framing/frame-stage.tsx': ['ArrowLeft', 'ArrowRight'],
  // It is as wide as its row.
  'features/editor/life-fields/milestone-row.tsx': ['float-left'],
  // Petals drift both ways.
  'features/tributes/candles-and-flowers/offering-button.tsx': ['translate-x-['],
};

/** A line that has an `rtl:` class has been thought about. */
const sidesIn = (source) => source.replace(/^.*\brtl:.*$/gm, '').match(sided) ?? [];

test('a side is told from a place in the reading order', () => {
  expect(sidesIn('sm:-ml-3 ms-2 text-right rounded-lg border-line border-l-2\n  left: 0;')).toHaveLength(4);
});

test('screens name no left or right, which would not mirror in Arabic', () => {
  const found = readdirSync('app', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(tsx?|css)$/.test(file) && !file.includes('.test.'))
    .flatMap((file) =>
      sidesIn(readFileSync(`app/${file}`, 'utf8'))
        .filter((side) => ![...centering, ...(exceptions[file] ?? [])].includes(side))
        .map((side) => `${file}: ${side}`),
    );
  expect(found).toEqual([]);
});
