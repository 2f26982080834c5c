import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig, StartupError } from './config.server';

test('with no settings, or blank ones, the site is local and keeps its data in ./data', () => {
  expect(readConfig({ PORT: '', SMTP_URL: ' ' })).toMatchObject({
    PORT: 3000,
    HOST: '127.0.0.1',
    DATA_DIR: resolve('data'),
    TRUST_PROXY: 0,
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['BASE_URL', 'pets.example.org'],
  ['BASE_URL', 'https://example.org/pets'],
  ['DATABASE_URL', 'mysql://localhost/pawlight'],
  ['SMTP_URL', 'mail.example.org:25'],
  ['SMTP_URL', 'smtp:mail.example.org'],
  ['MAIL_FROM', 'Pawlight'],
  ['SITE_NAME', 'Two\nlines'],
  ['SITE_NAME', 'x'.repeat(61)],
  ['CONTACT_EMAIL', 'Ann <ann@example.org>'],
  ['SIGN_UP', 'no'],
  ['SECRET', 'short'],
  ['TRUST_PROXY', 'true'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(StartupError);
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must `));
});

test('every bad setting is named at once, and no value is repeated, since it may hold a password', () => {
  const read = () => readConfig({ PORT: 'x', DATABASE_URL: 'mysql://ann:hunter2@localhost/pets' });
  expect(read).toThrow(/^PORT .*\nDATABASE_URL /);
  expect(read).not.toThrow(/hunter2/);
});

test('a public site on PostgreSQL needs a SECRET, and a local one does not', () => {
  const DATABASE_URL = 'postgres://localhost/pawlight';
  const BASE_URL = 'https://pets.example.org/';
  expect(() => readConfig({ DATABASE_URL, BASE_URL })).toThrow(/^SECRET must be set/);
  expect(readConfig({ DATABASE_URL, BASE_URL, SECRET: 's'.repeat(32) }).BASE_URL).toBe(
    'https://pets.example.org',
  );
  expect(readConfig({ DATABASE_URL, BASE_URL: 'http://localhost:3000' }).SECRET).toBeUndefined();
});
