import { spawn } from 'node:child_process';
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { importSource } from './support/import-source.js';
import { machine, memoryOf, timed } from './support/measure.js';

const [files = 500, kilobytes = 2048] = process.argv.slice(2).map(Number);
const candles = 100_000;
const command = fileURLToPath(new URL('../bin/pawlight.js', import.meta.url));

const { freshSettings } = await importSource('tests/support/site.ts');
const { withSiteData } = await importSource('server/site-data.ts');
const [source, target] = [await freshSettings(), await freshSettings()];
try {
  await withSiteData(source.settings, seed);
  const path = join(source.settings.DATA_DIR, 'site.tar');
  const rows = {
    '--version': await measure(['--version'], {}),
    backup: await measure(['backup', path], source.settings),
    restore: await measure(['restore', path], target.settings),
    check: await measure(['check'], target.settings),
  };
  console.log(`${machine()}\nThe backup is ${Math.round(statSync(path).size / 1024 / 1024)} MB.`);
  console.table(rows);
} finally {
  await source.discard();
  await target.discard();
}

/** @param {import('../app/platform/platform.server').SiteData} site */
async function seed({ db, files: store }) {
  const created_at = new Date().toISOString();
  const times = { id: 'one', created_at, updated_at: created_at };
  const ofMemorial = { memorial_id: 'one', created_at };
  await db
    .insertInto('users')
    .values({ ...times, name: '', email: 'owner@example.com', email_verified: 0 })
    .execute();
  await db
    .insertInto('memorials')
    .values({ ...times, owner_id: 'one' })
    .execute();
  await db.transaction().execute(async (transaction) => {
    for (let position = 0; position < files; position++) {
      const [key, content] = [randomUUID(), randomBytes(kilobytes * 1024)];
      const sha256 = createHash('sha256').update(content).digest('hex');
      const photo = { id: key, filename: 'photo.jpg', width: 1, height: 1, color: '#000', sha256, position };
      const file = { key, media_id: key, variant: 'original', content_type: 'image/jpeg', sha256 };
      await store.put(key, content);
      await transaction
        .insertInto('media')
        .values({ ...ofMemorial, ...photo, collection: 'album' })
        .execute();
      await transaction
        .insertInto('files')
        .values({ ...file, bytes: content.length })
        .execute();
    }
    for (let done = 0; done < candles; done += 1000) {
      const rows = Array.from({ length: 1000 }, () => ({
        ...ofMemorial,
        id: randomUUID(),
        kind: /** @type {const} */ ('candle'),
      }));
      await transaction.insertInto('offerings').values(rows).execute();
    }
  });
}

/**
 * @param {string[]} args
 * @param {Record<string, string>} settings
 * @returns {Promise<{ seconds: number, peakMb: number }>}
 */
async function measure(args, settings) {
  const child = spawn(process.execPath, [command, ...args], { env: settings, stdio: 'inherit' });
  let peakMb = 0;
  // A process that has just exited reports no memory, so keep the last reading.
  const watch = setInterval(() => (peakMb = memoryOf(child.pid ?? 0).peak || peakMb), 20);
  child.once('exit', () => clearInterval(watch));
  const took = await timed(() => once(child, 'exit'));
  if (child.exitCode !== 0) throw new Error(`pawlight ${args[0]} failed.`);
  return { seconds: Math.round(took / 100) / 10, peakMb };
}
