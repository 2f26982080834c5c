// Loaded with `node --import`. It appends each statement that the process runs on SQLite to the file SQL_LOG.
import { appendFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// The program's own copy of the library, which for an earlier release is not this checkout's.
const Sqlite = createRequire(process.argv[1])('better-sqlite3');
const statementPrototype = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));

for (const method of ['run', 'all']) {
  const original = statementPrototype[method];
  statementPrototype[method] = function (...values) {
    appendFileSync(process.env.SQL_LOG, `${JSON.stringify(this.source)}\n`);
    return original.apply(this, values);
  };
}
