import { expect, test } from 'vitest';
import { applyDictation, initialDictationState, withoutRevisedPhrases } from './dictated-text';

/** Each step is what the browser has heard so far, or a change made by hand. */
function dictate(tribute, ...steps) {
  let state = { tribute, dictated: initialDictationState };
  for (const step of steps) {
    state = Array.isArray(step)
      ? applyDictation(state.tribute, state.dictated, step)
      : { ...state, tribute: step(state.tribute) };
  }
  return state.tribute;
}

test('speech follows what was typed, with one space between', () => {
  expect(dictate('', [' she ran '])).toBe('she ran');
  expect(dictate('Typed.', ['she ran'])).toBe('Typed. she ran');
  expect(dictate('Typed.\n', ['she ran'])).toBe('Typed.\nshe ran');
});

test('silence changes nothing', () => {
  expect(dictate('Typed.', [], [' '])).toBe('Typed.');
});

test('a revised phrase replaces its earlier reading', () => {
  expect(dictate('Typed.', ['she run'], ['she ran'], ['she ran', ' so fast'])).toBe('Typed. she ran so fast');
});

test('the same words typed earlier are left alone', () => {
  expect(dictate('good dog', ['good'], ['goodbye'])).toBe('good dog goodbye');
});

test('words typed around the speech stay where they are', () => {
  expect(dictate('', ['she run'], (text) => `Oh, ${text}. Always.`, ['she ran'])).toBe(
    'Oh, she ran. Always.',
  );
});

test('a phrase corrected by hand is kept, and later phrases follow it', () => {
  const correct = (text) => text.replace('Bela', 'Bella');
  expect(dictate('', ['Bela ran'], correct, ['Bela ran', 'so'], ['Bela ran', 'so fast'])).toBe(
    'Bella ran so fast',
  );
});

test('nothing is cut at the length limit', () => {
  expect(dictate('x'.repeat(1000), ['and more'])).toHaveLength(1009);
});

test('typed words that happen to match the speech are never replaced', () => {
  expect(dictate('good dog', ['good'], () => 'good dog', ['goodbye'])).toBe('good dog');
  expect(dictate('', ['good'], (text) => `${text}, so good`, ['goodbye'])).toBe('good, so good');
});

test.each([
  ['Android’s partial results', ['she', 'she loved the', 'she loved the sea'], 0, ['she loved the sea']],
  ['a corrected guess', ['she love the', 'She loved the sea'], 0, ['She loved the sea']],
  ['a new sentence', ['she loved the sea', 'and snow'], 0, ['she loved the sea', 'and snow']],
  ['words that were said twice', ['good boy', ' good boy'], 0.9, ['good boy', ' good boy']],
])('phrases are heard once each with %s', (_case, transcripts, confidence, phrases) => {
  expect(withoutRevisedPhrases(transcripts.map((transcript) => ({ transcript, confidence })))).toEqual(
    phrases,
  );
});
