import { expect, test } from 'vitest';
import { glyphsOf, linesOf, pageWidth, textOf, writtenGlyphs } from './typeset-page';

test('each paragraph starts on the side of its first letter, with its punctuation at the end', async () => {
  const glyphs = await writtenGlyphs('7 אב!\n\nAb גד!');
  expect(linesOf(glyphs)).toEqual(['!בא 7', 'Ab דג!']);
  expect(glyphs.find(({ character }) => character === '7').right).toBeCloseTo(pageWidth, 0);
  expect(glyphs.find(({ character }) => character === 'A').x).toBeCloseTo(0, 0);
});

test('Arabic letters are joined, also in a run of words with no spaces', async () => {
  const shapes = async (words) => new Set((await writtenGlyphs(words)).map(({ font, id }) => font + id)).size;
  expect(await shapes('ع ع ع')).toBe(2);
  expect(await shapes('ععع.')).toBe(4);
  expect(await shapes('ععع.'.repeat(30))).toBe(4);
});

test('a name keeps its direction inside a line, and moves nothing around it', async () => {
  const glyphs = await glyphsOf('By #isolated(data.name) 5 May', { name: 'אב!' });
  expect(linesOf(glyphs)).toEqual(['By !בא 5 May']);
});

test('a line break is kept, and blank lines are one space between paragraphs', async () => {
  const [a, b, c, d] = await writtenGlyphs('a\nb\n\nc\n \n\n\nd');
  const gap = (one, other) => Math.abs(one.y - other.y);
  expect(gap(a, b)).toBeGreaterThan(10);
  expect(gap(b, c)).toBeGreaterThan(gap(a, b));
  expect(gap(c, d)).toBeCloseTo(gap(b, c), 0);
});

test.each([
  ['a URL', `https://example.com/${'Wabcdefghi'.repeat(9)}`],
  ['exclamation marks', '!'.repeat(300)],
  ['Thai', 'เราจะคิดถึงเธอตลอดไป'.repeat(6) + 'อ'.repeat(60)],
  ['Chinese', '我们永远爱你'.repeat(12)],
  ['more emoji than Typst can match at once', '🐾 '.repeat(600) + '🐾a'.repeat(600)],
])('%s wraps inside the column', async (_, words) => {
  const glyphs = (await writtenGlyphs(words)).filter(({ character }) => character !== ' ');
  expect(glyphs.length).toBeGreaterThanOrEqual([...words.replaceAll(' ', '')].length);
  expect(Math.max(...glyphs.map(({ right }) => right))).toBeLessThanOrEqual(pageWidth + 0.1);
});

test('a long word that fits is not split or hyphenated, even in justified text', async () => {
  const words = 'We loved her unconditionally and she loved us wholeheartedly and unconditionally too';
  const lines = linesOf(await glyphsOf('#set par(justify: true)\n#written(data.words)', { words }));
  expect(lines.length).toBeGreaterThan(1);
  expect(lines.join(' ')).toBe(words);
});

test.each([
  ['Sir Bartholomew', ['Sir', 'Bartholomew']],
  ['내 사랑하는초코야', ['내', '사랑하는초코야']],
])('fitted shrinks %s to keep its words whole', async (name, lines) => {
  const glyphs = await glyphsOf('#fitted(data.name, 60pt, 200pt, 300pt)', { name });
  expect(linesOf(glyphs).map((line) => line.replaceAll('\u2060', ''))).toEqual(lines);
  expect(Math.max(...glyphs.map(({ right }) => right))).toBeGreaterThan(pageWidth * 0.95);
});

test('fitted splits a word that would be too small to read, and loses none of it', async () => {
  const name = 'W'.repeat(80);
  const glyphs = await glyphsOf('#fitted(data.name, 60pt, 200pt, 100pt)', { name });
  expect(textOf(glyphs)).toBe(name);
  expect(glyphs[0].size).toBeGreaterThan(10);
  expect(Math.abs(glyphs[0].y - glyphs.at(-1).y)).toBeLessThan(100);
});

test('fitted wraps a web address, and leaves the message around it readable', async () => {
  const words = `Come to https://example.com/${'abcdefghij'.repeat(6)}`;
  const glyphs = await glyphsOf('#fitted(data.words, 15pt, 200pt, 300pt)', { words });
  expect(textOf(glyphs)).toBe(words);
  expect(glyphs[0].size).toBeCloseTo(15);
});

test.each([
  ['arabic', 'شكراً يا ليلى'],
  ['arabic', 'دلم می\u200Cخواهد \u200Fببینمت'],
  ['hebrew', 'תּוֹדָה לָךְ שָׂרָה'],
  ['devanagari', 'प्रिय क्षमा स्त्री'],
  ['thai', 'ที่รัก น้ำใจ ปู่'],
])('%s letters keep their shapes beside another language: %s', async (script, words) => {
  const shapes = async (body, data) =>
    (await glyphsOf(body, data))
      .filter(({ font, character }) => font === script && character !== ' ')
      .map(({ right, x }) => (right - x).toFixed(2));
  // With no help from text.typ, Typst shapes each word whole.
  const expected = await shapes('#data.words', { words });
  const texts = [words, `Hi\n${words}`, `Hi ${words} Jo`, `${words}\nHi`];
  const ways = ['written(words)', 'fitted(words, 10pt, 200pt, 99pt)', '[By #isolated(words, width: 200pt)]'];
  for (const way of ways) {
    const drawn = await shapes(`#for words in data.texts { block(${way}) }`, { texts });
    expect(drawn.sort(), way).toEqual(texts.flatMap(() => expected).sort());
  }
});

test('a Latin word in an Arabic line keeps one font', async () => {
  const glyphs = await glyphsOf('#fitted(data.words, 10pt, 200pt, 99pt)', { words: 'Hi\nيا Rex يا' });
  const latin = glyphs.filter(({ character }) => /[a-z]/i.test(character));
  expect(latin.map(({ font }) => font)).toEqual(Array(5).fill('serif'));
});
