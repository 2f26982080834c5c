import { expect, test } from 'vitest';
import { spokenLocale } from './spoken-locale';

test.each([
  ['en', ['en-GB', 'en'], 'en-GB'],
  ['es', ['en-US', 'es', 'es-MX'], 'es-MX'],
  ['ja', ['en-US'], 'ja-JP'],
  ['zh-Hans', ['de'], 'zh-CN'],
] as const)('a page in %s, in a browser with %j, listens for %s', (language, browser, expected) => {
  expect(spokenLocale(language, browser)).toBe(expected);
});
