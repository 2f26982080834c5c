import { onTestFinished } from 'vitest';
import { readConfig } from '~/platform/config.server';
import { openDatabase } from '~/platform/database/database.server';
import { createLog } from '~/platform/log.server';
import { freshSettings } from '../support/site';

/** An empty database with no site around it. Each `connect` stands for another process. */
export async function freshDatabase() {
  const { settings, discard } = await freshSettings({ LOG_LEVEL: 'silent' });
  const config = readConfig(settings);
  const log = createLog(config);
  const opened = [];
  onTestFinished(async () => {
    for (const db of opened) await db.destroy();
    await discard();
  });

  function connect() {
    opened.push(openDatabase(config, log));
    return opened.at(-1);
  }
  return { settings, log, connect };
}
