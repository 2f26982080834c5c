import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { isPostgres } from '~/platform/database/database.server';
import { compare, notImported } from './compare';
import { media, storedFiles } from './find-media-losses';

/** One line for each way in which the site differs from what it acknowledged. */
export async function findLosses(stage, ledger) {
  const losses = [];
  for (const { visitor } of ledger.accounts) visitor.origin = stage.urls()[0];
  for (const check of [accounts, memorials, memories, candles, media, imports, storedFiles, integrity]) {
    for await (const loss of check(stage, ledger)) losses.push(loss);
  }
  return losses;
}

async function* accounts({ smtp }, ledger) {
  for (const { email, visitor } of ledger.accounts) {
    if (!(await visitor.get('/account')).body.includes(email))
      yield `account ${email} is signed out or missing`;
  }
  for (const email of ledger.mails) {
    if (!smtp.received.some(({ to, subject }) => to === email && subject.startsWith('Reset')))
      yield `mail to ${email} never arrived`;
  }
}

async function* memorials({ db }, ledger) {
  const rows = await db
    .selectFrom('memorials')
    .leftJoin('drafts', 'drafts.memorial_id', 'memorials.id')
    .select(['id', 'tribute', 'published_at', 'fields'])
    .execute();
  yield* compare(
    'memorial',
    [...ledger.memorials.values()].map(({ id, published, tribute }) => [id, published, tribute]),
    rows.map(({ id, published_at, tribute, fields }) =>
      published_at ? [id, true, tribute] : [id, false, JSON.parse(fields)?.tribute],
    ),
  );
  for (const { id, published, tribute, visitor } of ledger.memorials.values()) {
    const { body } = await visitor.get(published ? `/memorial/${id}` : `/create?draft=${id}`);
    if (!body.includes(tribute.split(' ').at(-1))) yield `memorial ${id} is not shown`;
  }
}

async function* memories({ db }, ledger) {
  const rows = await db.selectFrom('memories').selectAll().execute();
  yield* compare(
    'memory',
    ledger.memories.map(({ id, memorialId, text }) => [id, memorialId, text]),
    notImported(rows, ledger).map(({ id, memorial_id, text }) => [id, memorial_id, text]),
  );
}

/** Every candle is sent until it is acknowledged, so the count has one right value. */
async function* candles({ db }, ledger) {
  const totals = await db.selectFrom('memorial_tributes').selectAll().execute();
  for (const id of ledger.memorials.keys()) {
    const imported = ledger.imports.find((entry) => entry.id === id)?.candles ?? 0;
    const lit = imported + ledger.candles.filter(({ memorialId }) => memorialId === id).length;
    const counted = totals.find(({ memorial_id }) => memorial_id === id)?.candles ?? 0;
    if (counted !== lit) yield `candles on ${id} are ${counted}, not ${lit}`;
  }
}

/** Nobody writes to an imported memorial, so it holds exactly what its copy did. */
async function* imports({ db }, ledger) {
  for (const { id, texts, originals } of ledger.imports) {
    for (const [table, column, sent] of [
      ['memories', 'text', texts],
      ['media', 'sha256', originals],
    ]) {
      const rows = await db.selectFrom(table).select(column).where('memorial_id', '=', id).execute();
      if (!isDeepStrictEqual(rows.map((row) => row[column]).sort(), sent.toSorted()))
        yield `import ${id} has other ${table} than its copy`;
    }
  }
}

async function* integrity({ db }) {
  const ask = async (query) => (await sql.raw(query).execute(db)).rows;
  let faults;
  if (isPostgres(db)) {
    await ask('create extension if not exists amcheck');
    const ours = "relnamespace = 'public'::regnamespace";
    // This one throws when it finds damage.
    await ask(`select bt_index_check(oid, true) from pg_class where ${ours} and relkind = 'i'`);
    faults = await ask(`select msg from pg_class, verify_heapam(oid) where ${ours} and relkind = 'r'`);
  } else {
    faults = [
      ...(await ask("select * from pragma_integrity_check where integrity_check != 'ok'")),
      ...(await ask('select * from pragma_foreign_key_check')),
    ];
  }
  for (const fault of faults) yield `the database is damaged: ${JSON.stringify(fault)}`;
}
