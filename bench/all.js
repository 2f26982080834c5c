import { accountExport } from './figures/account-export.js';
import { book } from './figures/book.js';
import { crowd } from './figures/crowd.js';
import { fairness } from './figures/fairness.js';
import { film } from './figures/film.js';
import { growth } from './figures/growth.js';
import { idle } from './figures/idle.js';
import { memory } from './figures/memory.js';
import { phone } from './figures/phone.js';
import { streams } from './figures/streams.js';
import { throughput } from './figures/throughput.js';
import { visits } from './figures/visits.js';
import { machine } from './support/measure.js';

const parts = new Map(
  Object.entries({
    visits,
    crowd,
    memory,
    exports: accountExport,
    book,
    fairness,
    film,
    throughput,
    growth,
    streams,
    phone,
    idle,
  }),
);
const asked = process.argv.slice(2);

const unknown = asked.filter((name) => !parts.has(name));
if (unknown.length > 0) {
  console.error(
    `There is no part called ${unknown.join(', ')}. The parts are ${[...parts.keys()].join(', ')}.`,
  );
  process.exit(2);
}

console.log(`${machine()}, ${process.env.TEST_DATABASE_URL ? 'PostgreSQL' : 'SQLite'}`);
for (const [name, measure] of parts) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  for await (const { what, measured, baseline, target, met } of measure()) {
    const beside = [baseline && `baseline ${baseline}`, `target ${target}`].filter(Boolean).join('; ');
    console.log(`  ${met ? 'ok    ' : 'MISSED'}  ${what}: ${measured} (${beside})`);
    if (!met) process.exitCode = 1;
  }
}
