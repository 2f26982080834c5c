import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '~/platform/config.server';
import { openDatabase } from '~/platform/database/database.server';
import { migrate } from '~/platform/database/migrate.server';
import { createLog } from '~/platform/log.server';
import { migrations } from '../../migrations';
import { freshSettings } from '../support/site';

const created_at = '2025-01-01T10:30:00.000Z';
const times = { created_at, updated_at: created_at };

test('an upgrade keeps a private page’s memories for its owners, and gives a helper something to screen', async () => {
  const { settings, discard } = await freshSettings();
  const config = readConfig(settings);
  const db = openDatabase(config, createLog(config));
  onTestFinished(() => db.destroy().then(discard));
  await migrate(db, Object.fromEntries(Object.entries(migrations).slice(0, 17)));

  const insert = (table, rows) => db.insertInto(table).values(rows).execute();
  await insert('users', { id: 'ann', name: '', email: 'ann@example.com', ...times });
  for (const [id, privacy, guest_posts, hasHelper] of [
    ['a private', 'private', null, false],
    ['b helped', 'unlisted', null, true],
    ['c chose open', 'unlisted', 'open', true],
    ['d plain', 'unlisted', null, false],
  ]) {
    await insert('memorials', { id, owner_id: 'ann', privacy, guest_posts, ...times });
    await insert('memories', {
      id,
      memorial_id: id,
      writer: 'account:ann',
      fingerprint: id,
      name: 'Ann',
      text: 'Words',
      status: 'approved',
      created_at,
    });
    if (hasHelper)
      await insert('invitations', { id, memorial_id: id, kind: 'helper', token_hash: id, created_at });
  }

  await migrate(db, migrations);
  const column = async (table, name) =>
    (await db.selectFrom(table).select(name).orderBy('id').execute()).map((row) => row[name]);
  expect(await column('memories', 'owners_only')).toEqual([1, 0, 0, 0]);
  expect(await column('memorials', 'guest_posts')).toEqual([null, 'approve', 'open', null]);
});
