import { setTimeout as sleep } from 'node:timers/promises';
import { withBareServer } from '../support/bare.js';
import { download, memoryOf, percentile, timed } from '../support/measure.js';
import { publishReferencePage } from '../support/reference-page.js';
import { withServer } from '../support/server.js';

/** @returns {AsyncGenerator<import('./figure').Figure>} */
export async function* idle() {
  yield* await withServer(async (url, settings, pid, restart) => {
    const { page } = await publishReferencePage(url, settings);
    /** @type {number[]} */
    const restarts = [];
    for (let round = 0; round < 5; round++) {
      restarts.push(
        await timed(async () => {
          pid = await restart();
          await download(page);
        }),
      );
    }
    const slowest = percentile(restarts, 100);

    return withBareServer(url, [{ path: new URL(page).pathname, headers: {} }], async (bare) => {
      await sleep(10_000);
      const { now } = memoryOf(pid);
      return [
        {
          what: 'From the stop signal until the reference page is served again',
          measured: `median ${percentile(restarts, 50)} ms, slowest ${slowest} ms`,
          baseline: `${bare.readyMs} ms to start`,
          target: '2000 ms',
          met: slowest <= 2000,
        },
        {
          what: 'Resident memory ten seconds later',
          measured: `${now} MB`,
          baseline: `${memoryOf(bare.pid).now} MB`,
          target: 'under 200 MB',
          met: now < 200,
        },
      ];
    });
  });
}
