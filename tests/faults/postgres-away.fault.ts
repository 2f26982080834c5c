import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Visitor } from '../support/visitor';
import { expectCalm, expectCalmRefusals, somePage } from './support/expect-calm';
import { dice, plan } from './support/plan';
import { ownPostgres } from './support/postgres';
import { setStage } from './support/stage';
import { verify } from './support/verify';
import { Workload } from './support/workload';

test('the site outlasts fast and immediate restarts of PostgreSQL, and one that stops answering', async () => {
  const postgres = await ownPostgres();
  const stage = await setStage({ DATABASE_URL: postgres.url });
  const { url } = await stage.start();
  const workload = new Workload(stage).start();
  const roll = dice('restarts');
  await workload.until(() => workload.ledger.candles.length > 0);
  const page = somePage(workload);

  for (let restart = 0; restart < plan.restarts; restart++) {
    await workload.progress();
    await sleep(roll.below(200));
    await postgres.stop(restart % 2 ? 'immediate' : 'fast');
    await expectCalmRefusals(page);
    expectCalm(await page.visitor.get('/dashboard'));
    expectCalm(await new Visitor(url).get(`/memorial/${page.id}`));
    expect((await fetch(`${url}/healthz`)).status).toBe(503);
    await sleep(restart === 0 ? plan.awayMs : roll.below(1000));
    await postgres.start();
  }

  await workload.progress();
  await postgres.whileFrozen(() =>
    Promise.all([
      page.visitor.get('/dashboard').then(expectCalm),
      new Visitor(url).get(`/memorial/${page.id}`).then(expectCalm),
    ]),
  );

  await verify(`PostgreSQL, ${plan.restarts} restarts and a freeze`, stage, workload);
  expect(workload.tally.turnedAway).toBeGreaterThan(0);
  expect(workload.tally.dropped).toBe(0);
});
