import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { killRepeatedly } from './support/kill-repeatedly';
import { plan } from './support/plan';
import { setStage } from './support/stage';
import { verify } from './support/verify';
import { Workload } from './support/workload';

test(`nothing acknowledged is lost in ${plan.sqliteKills} SIGKILLs on SQLite`, async () => {
  const stage = await setStage();
  const workload = new Workload(stage).start();
  const kills = await killRepeatedly(stage, workload, plan.sqliteKills, () =>
    existsSync(join(stage.settings.DATA_DIR, 'pawlight.db-wal')),
  );
  expect(workload.tally.dropped).toBeGreaterThan(0);
  await verify(`SQLite, ${kills}`, stage, workload);
});
