import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { freshDatabase } from '../platform/fresh-database';
import { takeSnapshot } from './snapshot';

const run = (db, statement) => sql.raw(statement).execute(db);
const readAll = async (db) => [
  (await run(db, 'select * from pets order by id')).rows,
  (await run(db, 'select * from toys order by id')).rows,
];

async function petsAndToys() {
  const { connect } = await freshDatabase();
  const db = connect();
  await run(db, 'create table pets (id text primary key, name text)');
  await run(db, 'create table toys (id text primary key, pet text references pets (id) on delete cascade)');
  await run(db, `insert into pets values ('a', 'Biscuit')`);
  await run(db, `insert into toys values ('ball', 'a')`);
  const snapshot = await takeSnapshot(db);
  expect(await snapshot.hasChanged()).toBe(false);
  return { db, connect, snapshot };
}

const writes = {
  'an insert': `insert into pets values ('b', 'Mochi')`,
  'an update': `update pets set name = 'Mochi'`,
  'an upsert': `insert into pets values ('a', 'Mochi') on conflict (id) do update set name = 'Mochi'`,
  'a delete': 'delete from toys',
  'a delete that cascades': `delete from pets where id = 'a'`,
};

for (const [kind, statement] of Object.entries(writes)) {
  test.each(['the same', 'another'])(`${kind} on %s connection is noticed and undone`, async (which) => {
    const { db, connect, snapshot } = await petsAndToys();
    const before = await readAll(db);

    await run(which === 'another' ? connect() : db, statement);
    expect(await snapshot.hasChanged()).toBe(true);
    expect(await snapshot.hasChanged(), 'when asked again').toBe(true);

    await snapshot.restore();
    expect(await readAll(db)).toEqual(before);
    expect(await snapshot.hasChanged()).toBe(false);
  });
}

test('a write that is rolled back is no change, and does not hide the next one', async () => {
  const { db, snapshot } = await petsAndToys();
  const transaction = await db.startTransaction().execute();
  await run(transaction, writes['an update']);
  await transaction.rollback().execute();
  expect(await snapshot.hasChanged()).toBe(false);

  await run(db, writes['an update']);
  expect(await snapshot.hasChanged()).toBe(true);
});
