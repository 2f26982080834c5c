import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { defaultTheme, themes } from '~/features/memorials/themes';
import { contrast } from './contrast';
import { palettes } from '~/lib/palettes';

const css = readFileSync(new URL('../../styles/themes.css', import.meta.url), 'utf8').replace(
  /\/\*.*?\*\//gs,
  '',
);

function declarationsFor(selector) {
  const rules = [...css.matchAll(/([^{}]+)\{([^}]*)\}/g)].filter(([, selectors]) =>
    selectors.split(',').some((each) => each.trim() === selector),
  );
  return Object.fromEntries(
    rules.flatMap(([, , body]) =>
      [...body.matchAll(/([\w-]+):\s*([^;]+);/g)].map(([, name, value]) => [name, value]),
    ),
  );
}

function asDeclarations({ scheme, ...colors }) {
  const variables = Object.entries(colors).map(([name, color]) => [
    `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
    color,
  ]);
  return { ...Object.fromEntries(variables), 'color-scheme': scheme };
}

test('the contrast formula gives the known ratios', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#777777')).toBeCloseTo(4.48);
});

test('a page with no theme has the default theme’s colors', () => {
  expect(declarationsFor(':root')).toEqual(asDeclarations(palettes[defaultTheme]));
});

describe.each(themes)('the %s theme', (theme) => {
  const palette = palettes[theme];

  test('has the same colors in the stylesheet as in the palette', () => {
    expect(declarationsFor(`[data-theme='${theme}']`)).toEqual(asDeclarations(palette));
  });

  test('has text that meets WCAG AA on every surface', () => {
    for (const text of ['ink', 'soft', 'accent', 'danger']) {
      for (const surface of ['paper', 'card', 'tint']) {
        expect(contrast(palette[text], palette[surface]), `${text} on ${surface}`).toBeGreaterThanOrEqual(
          4.5,
        );
      }
    }
    expect(contrast(palette.onAccent, palette.accent)).toBeGreaterThanOrEqual(4.5);
  });

  test('has a ground on which the text and links below the lights meet WCAG AA', () => {
    const lights = readFileSync(new URL('../../styles/lights.css', import.meta.url), 'utf8');
    for (const name of ['pale', 'soft', 'accent']) {
      const [, color] = new RegExp(`--${name}: (#\\w{6});`).exec(lights);
      expect(contrast(color, palette.ground), name).toBeGreaterThanOrEqual(4.5);
    }
  });

  test('has form control borders that meet WCAG AA', () => {
    expect(contrast(palette.field, palette.paper)).toBeGreaterThanOrEqual(3);
    expect(contrast(palette.field, palette.card)).toBeGreaterThanOrEqual(3);
  });
});
