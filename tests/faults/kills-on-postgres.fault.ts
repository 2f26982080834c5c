import { expect, test } from 'vitest';
import { killRepeatedly } from './support/kill-repeatedly';
import { plan } from './support/plan';
import { ownPostgres } from './support/postgres';
import { setStage } from './support/stage';
import { verify } from './support/verify';
import { Workload } from './support/workload';

test(`nothing acknowledged is lost in ${plan.postgresKills} SIGKILLs on PostgreSQL`, async () => {
  const stage = await setStage({ DATABASE_URL: (await ownPostgres()).url });
  const workload = new Workload(stage).start();
  const tables = stage.db.selectFrom('pg_tables').select('tablename').where('schemaname', '=', 'public');
  const kills = await killRepeatedly(stage, workload, plan.postgresKills, () => tables.executeTakeFirst());
  expect(workload.tally.dropped).toBeGreaterThan(0);
  await verify(`PostgreSQL, ${kills}`, stage, workload);
});
