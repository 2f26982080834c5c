import { expect, test } from 'vitest';
import { describeError, redactSecrets } from './log.server';

test.each([
  ['connect to postgres://ann:p@ss@db.example.org/pets', 'connect to postgres://…@db.example.org/pets'],
  ['550 <ann.lee@example.org> is unknown', '550 <…@example.org> is unknown'],
  ['/recover/oUhT-N9NCkRmmdpkKL4VMocOhp9LwHgO', '/recover/…'],
  ['/memorial/0b0e7c5e-3b0a-4f0e-9d55-1f1c0a9a7e21/x', '/memorial/0b0e7c5e…/x'],
  [
    'at get (node_modules/@hono/node-server/index.js:1:2)',
    'at get (node_modules/@hono/node-server/index.js:1:2)',
  ],
])('%s is logged as %s', (text, logged) => {
  expect(redactSecrets(text)).toBe(logged);
});

test('an error is logged with its cause, and without the row that a driver attached', () => {
  const cause = Object.assign(new TypeError('no'), {
    code: '23502',
    detail: 'Failing row contains (hunter2)',
  });
  const logged = describeError(new Error('outer', { cause }));
  expect(logged).toMatchObject({
    message: 'outer',
    cause: { type: 'TypeError', message: 'no', code: '23502' },
  });
  expect(JSON.stringify(logged)).not.toContain('hunter2');
});

test('an error that quotes its input is logged without it', () => {
  const fromPostgres = Object.assign(new Error('invalid input syntax for type integer: "Dear\n"hunter2""'), {
    code: '22P02',
  });
  expect(describeError(fromPostgres).message).toBe('invalid input syntax for type integer: "…"');
  for (const error of [fromPostgres, new SyntaxError(`Unexpected token 'h', "hunter2" is not valid JSON`)])
    expect(JSON.stringify(describeError(error))).not.toContain('hunter2');
});
