import { brotliCompressSync } from 'node:zlib';
import { parse } from 'node-html-parser';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { LightsScene } from './lights-scene';
import { distantDashes, spots } from './lights-spots';

const people = ['June', 'Grandpa', 'Theo', 'Dr. Amin', 'Christopher', 'Rosalind', 'Мария', 'שרה'].map(
  (name, index) => ({ id: `light-${index}`, kind: index === 2 ? 'flower' : 'candle', name }),
);
const both = [{ kind: 'candle' }, { kind: 'flower' }];

const html = (candles, flowers, props = {}) =>
  renderToStaticMarkup(
    <LightsScene theme="sunset" counts={{ candles, flowers }} named={[]} own={[]} {...props} />,
  );
const render = (...given) => parse(html(...given));

/** Where each candle or flower that is drawn singly stands. */
function standing(scene, kind) {
  const inFront = scene
    .querySelectorAll(`[data-place] use[href$="${kind}"]`)
    .map((use) => use.closest('[data-place]').getAttribute('data-place'));
  const inField = scene.querySelectorAll(`[id$="near${kind}"] polyline`).flatMap((line) =>
    line
      .getAttribute('points')
      .match(/\S+ \S+/g)
      .slice(1, -1),
  );
  return [...inFront, ...inField];
}

/** The most of a kind that the picture can show, with the copies of the crowd and the distant dots. */
function mostDrawn(scene, kind) {
  const copies = scene.querySelectorAll(`use[href$="near${kind}"]`).length;
  const distant = scene.querySelector(`.lights-${kind}`);
  const dotsInPattern = distant ? distant.getAttribute('stroke-dasharray').split(' ').length / 2 : 0;
  return standing(scene, kind).length + copies * spots[kind].length + dotsInPattern * 5 * 17;
}

test('with nothing left yet, one unlit candle waits', () => {
  const scene = render(0, 0);
  expect(scene.querySelectorAll('[data-place]')).toHaveLength(1);
  expect([...standing(scene, 'candle'), ...standing(scene, 'flower')]).toEqual([]);
  expect(scene.querySelector('ul')).toBeNull();
});

test('a single light stands at the center, whoever left it', () => {
  for (const props of [{}, { named: people.slice(0, 1) }, { own: both.slice(0, 1) }])
    expect(standing(render(1, 0, props), 'candle')).toEqual(['0']);
  expect(standing(render(0, 1), 'flower')).toEqual(['0']);
});

test.each([
  [5, 0, {}],
  [0, 7, {}],
  [48, 21, {}],
  [8, 2, { named: people, own: both }],
  [48, 21, { named: people }],
])('%i candles and %i flowers are each drawn once', (candles, flowers, props) => {
  const scene = render(candles, flowers, props);
  expect(new Set(standing(scene, 'candle')).size).toBe(candles);
  expect(new Set(standing(scene, 'flower')).size).toBe(flowers);
});

test('the picture fills as the counts grow, and never shows more than there are', () => {
  for (const kind of ['candle', 'flower']) {
    let before = 0;
    for (let count = 1; count < 200_000; count = Math.ceil(count * 1.1)) {
      const drawn = mostDrawn(render(count, count), kind);
      expect(drawn).toBeLessThanOrEqual(count);
      expect(drawn).toBeGreaterThanOrEqual(before);
      before = drawn;
    }
  }
  expect(mostDrawn(render(100_000, 0), 'candle')).toBeGreaterThan(5 * mostDrawn(render(500, 0), 'candle'));
});

test('the markup stays small at any count', () => {
  const largest = html(1e9, 1e9, { named: people, own: both });
  expect(parse(largest).querySelectorAll('*').length).toBeLessThanOrEqual(150);
  expect(brotliCompressSync(largest).length).toBeLessThan(2048);
});

test('one more light leaves the others standing where they were', () => {
  for (let count = 1; count < 100; count++) {
    for (const kind of ['candle', 'flower']) {
      const before = standing(render(count, count), kind);
      expect(standing(render(count + 1, count), kind)).toEqual(expect.arrayContaining(before));
      expect(standing(render(count, count + 1), kind)).toEqual(expect.arrayContaining(before));
    }
  }
});

test('the distant dots stay where they were too', () => {
  const dots = (count) => {
    let along = 0;
    return distantDashes(count)
      .split(' ')
      .map((length) => (along += Number(length)));
  };
  for (let count = 100; count < 200_000; count *= 2) {
    expect(dots(count * 2)).toEqual(expect.arrayContaining(dots(count)));
    expect(dots(count).at(-1)).toBe(dots(100).at(-1));
  }
});

test('the names are a list, with the viewer first, and the drawings are hidden from screen readers', () => {
  const scene = render(48, 21, { named: people.slice(1, 3), own: both });
  expect(scene.querySelectorAll('ul > li').map((item) => item.text)).toEqual([
    'You lit a candle and left a flower',
    'Grandpa lit a candle',
    'Theo left a flower',
  ]);
  expect(scene.querySelectorAll('svg:not([aria-hidden])')).toEqual([]);
});

test('a page with no server needs only the picture that it names', () => {
  const urls = [...html(1e5, 1e5, { src: 'lights.svg' }).matchAll(/(?:src="|href="|url\()([^#][^")]*)/g)];
  // The picture, and the preload link that React writes for it.
  expect(urls.map(([, url]) => url)).toEqual(['lights.svg', 'lights.svg']);
});
