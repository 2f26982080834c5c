import { expect, test } from 'vitest';
import { tablePolicies } from '~/features/admin/backups/table-policies';
import { migrate } from '~/platform/database/migrate.server';
import { migrations } from '../../../migrations';
import { daysAgo, runJob } from '../../dashboard/steps';
import { freshDatabase } from '../../platform/fresh-database';
import { rowsOf } from '../../support/memorials';
import { startSite } from '../../support/start-site';
import { fillSite } from './full-site';
import { everything } from './steps';

const erasedWith = (thing) =>
  Object.entries(tablePolicies).flatMap(([table, { erased }]) =>
    erased.with?.includes(thing) ? [table] : [],
  );

async function tablesWithRows(site, tables, mentioning = '') {
  const found = [];
  for (const table of tables) {
    if ((await rowsOf(site, table)).some((row) => JSON.stringify(row).includes(mentioning)))
      found.push(table);
  }
  return found;
}

// A backup takes only declared tables, also from a database that is yet to be migrated.
test('the declared tables are exactly those that the migrations have ever made, and hold only text and integers', async () => {
  const db = (await freshDatabase()).connect();
  const tables = new Set();
  const steps = Object.entries(migrations);
  for (const index of steps.keys()) {
    await migrate(db, Object.fromEntries(steps.slice(0, index + 1)));
    for (const { name, columns } of await db.introspection.getTables()) {
      tables.add(name);
      for (const { dataType } of columns) expect(dataType).toMatch(/^(text|integer|bigint|int4|int8)$/i);
    }
  }
  expect([...tables].sort()).toEqual(Object.keys(tablePolicies).sort());
});

test('erasing a memorial leaves no row in a table that goes with it, and no file but a practice’s logo', async () => {
  const site = await startSite();
  const { memorial } = await fillSite(site);
  const tables = erasedWith('memorial');
  expect(await tablesWithRows(site, tables)).toEqual(tables);

  await site.db
    .updateTable('memorials')
    .set({ deleted_at: daysAgo(31) })
    .execute();
  await runJob(site, 'erase-deleted');
  expect(await tablesWithRows(site, tables)).toEqual([]);
  const lasting = Object.keys(tablePolicies).filter((table) => table !== 'rate_limits');
  expect(await tablesWithRows(site, lasting, memorial.id)).toEqual([]);
  const [logo] = await rowsOf(site, 'practice_logos');
  expect(Object.values((await everything(site.settings)).hashes)).toEqual([logo.sha256]);
});

test('erasing an account leaves no row that names it, and erasing them all leaves no row that goes with one', async () => {
  const site = await startSite();
  const { owner, friend } = await fillSite(site);
  const users = await rowsOf(site, 'users');
  for (const { id } of users) {
    const suspension = { user_id: id, reason: '', created_at: daysAgo(0) };
    await site.db.insertInto('suspensions').values(suspension).execute();
  }
  const tables = [
    ...new Set([...erasedWith('account'), ...erasedWith('memorial'), ...erasedWith('practice')]),
  ];
  expect(await tablesWithRows(site, tables)).toEqual(tables);

  const lasting = Object.keys(tablePolicies).filter((table) => table !== 'rate_limits');
  for (const person of [friend, owner]) {
    const form = { intent: 'delete', understood: 'on', currentPassword: person.password };
    expect((await person.post('/account', form)).location).toBe('/');
    await site.worker.drain();
    const { id } = users.find(({ email }) => email === person.email);
    for (const trace of [id, person.email]) expect(await tablesWithRows(site, lasting, trace)).toEqual([]);
  }

  // Their practice outlives them for as long as one of its pages is waiting.
  await runJob(site, 'close-empty-practices');
  expect(await tablesWithRows(site, erasedWith('practice'))).toEqual(erasedWith('practice'));
  await site.db
    .updateTable('memorials')
    .set({ deleted_at: daysAgo(31) })
    .execute();
  await runJob(site, 'erase-deleted');
  await runJob(site, 'close-empty-practices');
  expect(await tablesWithRows(site, tables)).toEqual([]);
  expect((await everything(site.settings)).hashes).toEqual({});
});
