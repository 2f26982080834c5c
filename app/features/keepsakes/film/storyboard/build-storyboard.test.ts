import { describe, expect, test } from 'vitest';
import { pieceIds, pieces } from '~/features/artwork/music/pieces';
import { firstLines } from '../default-words.server';
import { wordLimits } from '../film-choices';
import { filmFormatIds, filmFormats } from '../film-format';
import { buildStoryboard } from './build-storyboard';
import { filmDrawingSvg } from './film-drawings';
import { levelAt } from './fit-music';
import { dissolve } from './storyboard';

const photo = (id, more = {}) => ({
  id,
  path: `/${id}`,
  kind: 'photo',
  width: 4000,
  height: 3000,
  color: '#888888',
  ...more,
});
const clip = (id, seconds) => photo(id, { kind: 'video', recording: { durationMs: seconds * 1000 } });
const several = (count, make) => Array.from({ length: count }, (_, at) => make(`${at}`));
const sound = (seconds) => ({ kind: 'sound', id: 's', item: clip('s', seconds) });
const secondsOf = ({ start, end }) => end - start - dissolve;

function film(changes = {}) {
  return buildStoryboard({
    format: 'tall',
    pet: {
      name: 'Bella',
      species: 'Dog',
      phase: 'memorial',
      birthDate: '2010',
      passingDate: '2024',
      tribute: '',
      theme: 'sky',
    },
    words: { opening: 'In loving memory of', lines: 'She loved the snow.', closing: 'Thank you.' },
    pictures: several(8, photo),
    mainPhoto: photo('main'),
    quotes: [{ id: 'q', name: '민지', text: 'She stole my shoe.' }],
    candles: { count: 3, names: [{ id: 'c', name: 'June' }] },
    music: { kind: 'none' },
    ...changes,
  });
}

test('a film has a title, the pictures in order with words among them, the candles and a last card', () => {
  const { scenes, duration } = film();
  expect(scenes.map(({ kind, picture }) => (kind === 'picture' ? picture.item.id : kind)).join(' ')).toBe(
    'title 0 1 words 2 3 4 words 5 6 7 candles closing',
  );
  expect(scenes.at(-2).text.paragraphs.map(({ text }) => text)).toEqual(['3 candles for Bella', 'June']);
  for (const scene of scenes.filter(({ kind }) => kind === 'picture'))
    expect(secondsOf(scene)).toBeCloseTo(4);
  for (const [at, scene] of scenes.slice(1).entries())
    expect(scenes[at].end - scene.start).toBeCloseTo(dissolve);
  expect(scenes.at(-1).end).toBe(duration);
});

test('a page with nothing but a name still has a film', () => {
  const { scenes } = film({
    words: { opening: '', lines: '', closing: '' },
    ...{ pictures: [], mainPhoto: null, quotes: [], candles: { count: 0, names: [] } },
  });
  expect(scenes.map(({ kind }) => kind)).toEqual(['title', 'closing']);
});

describe.each(filmFormatIds)('a %s film', (format) => {
  const { width, height, longest, mostPictures, mostMemories } = filmFormats[format];

  test.each([photo, (id) => clip(id, 600)])(
    'keeps to its length with everything that may be chosen',
    (make) => {
      const { scenes, duration } = film({
        format,
        words: { opening: '', lines: 'word '.repeat(wordLimits.lines / 5), closing: '' },
        pictures: several(mostPictures, make),
        quotes: several(mostMemories, (id) => ({ id, name: 'June', text: 'word '.repeat(30) })),
        music: { kind: 'piece', id: 'waltz' },
      });
      expect(duration).toBeLessThanOrEqual(longest);
      expect(Math.min(...scenes.map(secondsOf))).toBeGreaterThan(1.5);
    },
  );

  test('begins each picture whole, and drifts toward its focal point', () => {
    const shapes = [
      [4000, 3000],
      [3000, 4000],
      [12000, 1500],
      [600, 6000],
    ];
    const pictures = shapes.map(([width, height]) => photo('p', { width, height, focal: { x: 100, y: 0 } }));
    for (const { picture, drift } of film({ format, pictures }).scenes.filter(
      ({ kind }) => kind === 'picture',
    )) {
      const { box, item } = picture;
      expect(box.width / box.height / (item.width / item.height)).toBeCloseTo(1, 1);
      expect(Math.min(box.left, box.top)).toBe(0);
      expect(Math.min(width - box.left - box.width, height - box.top - box.height)).toBe(0);
      expect([drift.x, drift.y]).toEqual([box.left + box.width, box.top]);
    }
  });

  test('names only drawings that exist', () => {
    for (const mainPhoto of [null, photo('main')]) {
      const { scenes } = film({ format, mainPhoto, pictures: [], candles: { count: 9000, names: [] } });
      for (const { backdrop } of scenes)
        expect(filmDrawingSvg(backdrop.drawing)).toContain(`viewBox="0 0 ${width} ${height}"`);
    }
    expect(filmDrawingSvg(`film/candles/${format}/sky/99`)).toBeNull();
  });

  test.each(pieceIds)('enters %s at a phrase, and ends with its last chord', (id) => {
    for (const count of [4, 8, mostPictures - 1]) {
      const { music, duration } = film({
        format,
        pictures: several(count, photo),
        music: { kind: 'piece', id },
      });
      expect(pieces[id].entries).toContain(music.offset);
      expect(music.offset + duration).toBeCloseTo(pieces[id].duration, 1);
    }
  });
});

test('the music dips under clips, stays down between two, and fades out', () => {
  const pictures = [photo('a'), photo('b'), photo('c'), photo('d'), clip('e', 5), clip('f', 5), photo('g')];
  const { music, scenes, duration } = film({ pictures, quotes: [], music: sound(500) });
  const sceneOf = (id) => scenes.find(({ picture }) => picture?.item.id === id);
  expect(levelAt(music, sceneOf('b').start)).toBe(1);
  for (const time of [sceneOf('e').start + 1, sceneOf('f').start + 0.4, sceneOf('f').end - 1])
    expect(levelAt(music, time)).toBeLessThan(0.15);
  expect(levelAt(music, sceneOf('g').start + 2)).toBe(1);
  expect(levelAt(music, duration - 1.5)).toBeCloseTo(0.5);
  expect(music.levels.at(-1)).toEqual({ at: duration, level: 0 });
});

test('a film ends with a sound of about its length, and a much shorter sound fades out early', () => {
  expect(film({ music: sound(52) }).duration).toBe(52);
  const { duration, music } = film({ music: sound(9) });
  expect(duration).toBe(film().duration);
  expect(music.levels.at(-1)).toEqual({ at: 9, level: 0 });
});

test.each([
  ['She ran. She swam! She slept all day long.', 'She ran. She swam!'],
  ['She ran and swam, andthenshesleptalldaylong', 'She ran and swam…'],
  [
    '彼女は毎日元気に庭を走っていました。そして夜になるといつも私のそばで眠りました。',
    '彼女は毎日元気に庭を走っていました。',
  ],
  ['Short\nand sweet', 'Short and sweet'],
])('the first lines of %s', (text, lines) => {
  expect(firstLines(text, 30)).toBe(lines);
});
