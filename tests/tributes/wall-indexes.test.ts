import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { shareMemory } from '../support/memorials';
import { withMemorial } from './live/watch';

/** Collects the index that SQLite reads for each query on memories. */
function watchIndexes() {
  const indexes = new Set();
  const { prepare } = Sqlite.prototype;
  const spy = vi.spyOn(Sqlite.prototype, 'prepare').mockImplementation(function (source) {
    const statement = prepare.call(this, source);
    if (!/^select [^(]*(\(\*\)[^(]*)? from "memories"/.test(source)) return statement;
    const all = statement.all.bind(statement);
    statement.all = (...values) => {
      const [{ detail }] = prepare.call(this, `explain query plan ${source}`).all(...values);
      indexes.add(/INDEX (\w+)/.exec(detail)?.[1] ?? detail);
      return all(...values);
    };
    return statement;
  });
  onTestFinished(() => spy.mockRestore());
  return indexes;
}

test.skipIf(process.env.TEST_DATABASE_URL)(
  "a visitor's page finds memories, names and replies without reading one another's rows",
  async () => {
    const { site, memorial } = await withMemorial({ privacy: 'unlisted' });
    await shareMemory(site.visitor(), memorial, 'She met me at the gate.');
    await site.worker.drain();

    const indexes = watchIndexes();
    expect((await site.visitor().get(memorial.path)).text).toContain('She met me at the gate.');
    expect([...indexes].sort()).toEqual([
      'memories_dedications',
      'memories_shown_replies',
      'memories_written',
    ]);
  },
);
