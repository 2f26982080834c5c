import { setTimeout as sleep } from 'node:timers/promises';
import { dice } from './plan';

/** Kills the server this often, and leaves one running. `isMigrating` tells when the very first start has a database. */
export async function killRepeatedly(stage, workload, kills, isMigrating) {
  const roll = dice('kills');
  const first = stage.launch();
  while (!(await Promise.race([isMigrating(), first.ready.then(Boolean)]))) await sleep(2);
  await sleep(roll.below(30));
  let whileStarting = Number(!first.url);
  await first.kill();

  let startMs = 0;
  for (let kill = 1; kill < kills; kill++) {
    const began = performance.now();
    const server = stage.launch();
    if (kill % 5 === 3) {
      // The first half of a start only loads code.
      await sleep(startMs / 2 + roll.below(startMs / 2));
    } else {
      await server.ready;
      startMs = performance.now() - began;
      await workload.progress(1 + roll.below(20));
      // A large import can need longer than a server usually lives.
      await workload.until(() => workload.overdue.size === 0);
      await sleep(roll.below(200));
    }
    whileStarting += Number(!server.url);
    await server.kill();
    if ((kill + 1) % 100 === 0) console.log(`${kill + 1} of ${kills} kills`, JSON.stringify(workload.tally));
  }
  await stage.start();
  return `${kills} kills, ${whileStarting} while starting`;
}
