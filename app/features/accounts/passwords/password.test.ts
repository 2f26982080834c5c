import { expect, test } from 'vitest';
import { isWeakPassword } from './password';

test.each(['bella1', 'Password123!', '1234567890', '20100312202401', 'aaaaaaaaaaaa'])(
  '%s earns a hint',
  (password) => {
    expect(isWeakPassword(password)).toBe(true);
  },
);

test.each(['a long walk home', 'k9!Tq2#vLm', 'ポチはとてもいい子でした'])('%s needs no hint', (password) => {
  expect(isWeakPassword(password)).toBe(false);
});
