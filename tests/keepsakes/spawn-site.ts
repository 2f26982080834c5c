import { onTestFinished } from 'vitest';
import { readConfig } from '~/platform/config.server';
import { openDatabase } from '~/platform/database/database.server';
import { createLog } from '~/platform/log.server';
import { spawnServer } from '../support/server-process';
import { freshSettings } from '../support/site';
import { Visitor } from '../support/visitor';

/** An empty site in a process of its own, which can be killed or given little memory. */
export async function spawnSite(overrides = {}) {
  const { settings, discard } = await freshSettings(overrides);
  const server = await spawnServer(settings);
  const config = readConfig(settings);
  const db = openDatabase(config, createLog(config));
  onTestFinished(async () => {
    await Promise.all([server.kill(), db.destroy()]);
    await discard();
  });
  return { settings, db, kill: server.kill, visitor: () => new Visitor(server.url) };
}
