import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { plan } from './support/plan';
import { setStage } from './support/stage';
import { verify } from './support/verify';
import { Workload } from './support/workload';

test('nobody is turned away while SMTP is away, and their mail arrives afterwards', async () => {
  const stage = await setStage();
  await stage.start();
  const workload = new Workload(stage).start();
  await workload.until(() => stage.smtp.received.length > 0);

  await stage.smtp.stop();
  const refused = stage.db
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', 'send-mail')
    .where('attempts', '>', 1);
  await Promise.all([expect.poll(() => refused.executeTakeFirst()).toBeDefined(), sleep(plan.awayMs)]);
  await stage.smtp.start();

  await verify('SMTP away', stage, workload);
  expect(workload.tally).toMatchObject({ dropped: 0, turnedAway: 0 });
});
