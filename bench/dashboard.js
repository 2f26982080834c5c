import { importSource } from './support/import-source.js';
import { machine } from './support/measure.js';
import { publishMemorial } from './support/owner.js';
import { withServer } from './support/server.js';

const warmUps = 5;
const rounds = 20;

/** @type {typeof import('./support/seed-tributes')} */
const { seedTributes } = await importSource('bench/support/seed-tributes.ts');

await withServer(async (url, settings) => {
  const { cookie, page } = await publishMemorial(url);
  await seedTributes(settings, page.slice(-36));
  console.log(machine());

  for (const { path, shows } of [
    { path: '/dashboard', shows: '100,000 candles' },
    { path: '/dashboard/activity', shows: 'Earlier activity' },
    { path: '/dashboard/waiting', shows: 'Earlier memories' },
  ]) {
    const times = [];
    for (let round = -warmUps; round < rounds; round++) {
      const start = performance.now();
      const body = await (await fetch(url + path, { headers: { cookie } })).text();
      if (!body.includes(shows)) throw new Error(`${path} did not show "${shows}".`);
      if (round >= 0) times.push(Math.round(performance.now() - start));
    }
    times.sort((a, b) => a - b);
    console.log(`${path}: median ${times[rounds / 2]} ms, slowest ${times.at(-1)} ms`);
  }
});
