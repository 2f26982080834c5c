import { expect, test } from 'vitest';
import { splitStory } from './split-story';

const paragraph = 'He ran to the gate. '.repeat(25).trim();

test('a short story is not folded', () => {
  expect(splitStory(paragraph)).toEqual([paragraph, '']);
});

test('a long story folds after a paragraph', () => {
  const rest = [paragraph, paragraph, paragraph].join('\n\n');
  expect(splitStory(`${paragraph}\n\n${rest}`)).toEqual([paragraph, rest]);
});

test('one long paragraph folds after a sentence, and loses nothing', () => {
  const story = Array(5).fill(paragraph).join(' ');
  const [opening, rest] = splitStory(story);
  expect(opening).toMatch(/gate\.$/);
  expect(`${opening} ${rest}`).toBe(story);
});

test('with no spaces it folds between characters, never inside one', () => {
  const [opening, rest] = splitStory('👩‍👩‍👧'.repeat(300));
  expect(opening).toMatch(/^(👩‍👩‍👧)+$/u);
  expect(opening + rest).toBe('👩‍👩‍👧'.repeat(300));
});
