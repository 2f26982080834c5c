import { checkout, runCommand } from './run-command';
import { freshSettings } from './site';

/** Migrates one database before a run, for `migratedSettings` to copy. Returns what removes it afterwards. */
export default async function makeTemplate() {
  // Vitest calls this once for each of its projects.
  if (process.env.TEST_TEMPLATE) return undefined;
  const { settings, discard } = await freshSettings({ S3_BUCKET: '' });
  // Away from a developer's .env file.
  const elsewhere = { ...checkout, cwd: settings.DATA_DIR };
  // A test may ask for SQLite in a run on PostgreSQL.
  for (const DATABASE_URL of new Set(['', settings.DATABASE_URL ?? ''])) {
    // Unlike starting a site, this command migrates and then writes nothing.
    const { code, stderr } = await runCommand(['operator', 'list'], { ...settings, DATABASE_URL }, elsewhere);
    if (code !== 0) {
      await discard();
      throw new Error(`The template database could not be migrated: ${stderr}`);
    }
  }
  process.env.TEST_TEMPLATE = JSON.stringify(settings);
  return discard;
}
