import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { hour, timestamp } from '~/lib/dates/time';
import {
  consumeToken,
  findTokenEvenIfExpired,
  findUnexpiredToken,
  issueToken,
} from '~/platform/database/link-tokens.server';
import { rowsOf } from '../support/memorials';
import { startSite } from '../support/start-site';

const hashOf = (token) => createHash('sha256').update(token).digest('hex');

test('tokens and their stored hashes have the form that links already sent rely on', async () => {
  const site = await startSite();
  const expires_at = timestamp(hour);
  const token = await issueToken(site.db, 'operator_links', { expires_at });
  expect(token).toMatch(/^[\w-]{32}$/);
  expect(await rowsOf(site, 'operator_links')).toEqual([{ token_hash: hashOf(token), expires_at }]);

  const row = { id: 'one', value: 'ann', expires_at, created_at: timestamp(), updated_at: timestamp() };
  const reset = await issueToken(site.db, 'verifications', row);
  expect(await rowsOf(site, 'verifications')).toMatchObject([
    { identifier: `reset-password:${hashOf(reset)}` },
  ]);
});

test('a token can be looked at many times, but used only once and only until it expires', async () => {
  const { db } = await startSite();
  const table = 'operator_links';
  const fresh = await issueToken(db, table, { expires_at: timestamp(hour) });
  const expired = await issueToken(db, table, { expires_at: timestamp(-hour) });

  for (const dead of [expired, 'unknown', hashOf(fresh)]) {
    expect(await findUnexpiredToken(db, table, dead)).toBeUndefined();
    expect(await consumeToken(db, table, dead)).toBe(false);
  }
  expect(await findTokenEvenIfExpired(db, table, expired)).toBeDefined();
  expect(await findUnexpiredToken(db, table, fresh)).toBeDefined();
  const uses = await Promise.all([consumeToken(db, table, fresh), consumeToken(db, table, fresh)]);
  expect(uses.sort()).toEqual([false, true]);
});
