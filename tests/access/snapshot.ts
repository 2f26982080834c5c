const bookkeeping = ['jobs', 'rate_limits', 'sessions'];

/** Remembers every row, so that each request starts from the same site. */
export async function takeSnapshot(db) {
  const names = (await db.introspection.getTables()).map(({ name }) => name);
  const read = async () =>
    Object.fromEntries(
      await Promise.all(names.map(async (name) => [name, await db.selectFrom(name).selectAll().execute()])),
    );
  const rows = await read();
  const taken = describeRows(rows);

  const empty = (on, name) => on.deleteFrom(name).execute();
  const fill = async (on, name) => rows[name].length > 0 && on.insertInto(name).values(rows[name]).execute();
  // Foreign keys decide the order of the tables. It is found by trying, so that a new table needs no entry here.
  await inWorkingOrder(names, (name) => empty(db, name));
  const order = await inWorkingOrder(names, (name) => fill(db, name));

  return {
    hasChanged: async () => describeRows(await read()) !== taken,
    restore: () =>
      db.transaction().execute(async (transaction) => {
        for (const name of order.toReversed()) await empty(transaction, name);
        for (const name of order) await fill(transaction, name);
      }),
  };
}

/** Asking for a memorial's lock sets `updated_at` and `version`, which alone is no change. */
function describeRows(rows) {
  return Object.entries(rows)
    .filter(([name]) => !bookkeeping.includes(name))
    .flatMap(([, table]) => table.map(({ updated_at, touched_at, version, ...row }) => JSON.stringify(row)))
    .sort()
    .join('\n');
}

async function inWorkingOrder(names, work) {
  const done = [];
  for (let round = 0; done.length < names.length; round++) {
    for (const name of names.filter((candidate) => !done.includes(candidate))) {
      try {
        await work(name);
        done.push(name);
      } catch (error) {
        if (round > names.length) throw error;
      }
    }
  }
  return done;
}
