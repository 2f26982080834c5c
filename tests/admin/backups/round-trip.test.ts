import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isSignedIn, logIn, recoveryLinkOn } from '../../accounts/guests/steps';
import { addPhoto, publish, rowsOf, sendTribute, shareMemory } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { spawnServer } from '../../support/server-process';
import { startSite } from '../../support/start-site';
import { Visitor } from '../../support/visitor';
import { fillSite } from './full-site';
import { backUp, emptyPlace, everything, succeed, withData } from './steps';

const onSqlite = { DATABASE_URL: '' };
const onDisk = { S3_BUCKET: '', S3_ENDPOINT: '' };

test('a site moves to SQLite and disk, and back, with every row and file, and its passwords and links work', async () => {
  const site = await startSite();
  const { owner, memorial, familyLink } = await fillSite(site);
  const guest = await site.visitor().continueAsGuest();
  await publish(guest, { petName: 'Biscuit' });
  const recoveryLink = await recoveryLinkOn(guest);
  const operatorLink = new URL(await succeed(['operator', 'add'], site.settings)).pathname;
  mkdirSync(join(site.settings.DATA_DIR, 'content'));
  writeFileSync(join(site.settings.DATA_DIR, 'content', 'terms.md'), '# Our terms\n\nBe gentle here.\n');
  const candles = Array.from({ length: 1200 }, () => ({
    id: randomUUID(),
    memorial_id: memorial.id,
    kind: 'candle',
    created_at: new Date().toISOString(),
  }));
  await site.db.insertInto('offerings').values(candles).execute();
  await site.worker.drain();
  await site.worker.stop();
  const before = await everything(site.settings);

  const path = await backUp(site.settings);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readdirSync(dirname(path))).toEqual(['the site.tar']);
  expect(await rowsOf(site, 'backups')).toMatchObject([
    { kind: 'command', error: null, finished_at: expect.any(String), bytes: statSync(path).size },
  ]);
  expect(JSON.parse(execFileSync('tar', ['-xOf', path, 'backup.json']).toString())).toMatchObject({
    format: 1,
  });

  const between = await emptyPlace({ ...onSqlite, ...onDisk });
  await succeed(['restore', path], between);
  expect(await everything(between)).toEqual(before);
  const last = await emptyPlace();
  await succeed(['restore', await backUp(between)], last);
  expect(await everything(last)).toEqual(before);

  const server = await spawnServer(last);
  onTestFinished(() => server.kill());
  const restored = { visitor: () => new Visitor(server.url) };
  expect(await isSignedIn(Object.assign(owner, { origin: server.url }))).toBe(true);
  expect(await isSignedIn(await logIn(restored, owner))).toBe(true);
  expect((await restored.visitor().get(familyLink)).location).toContain('/memorial/');
  const returning = restored.visitor();
  await returning.post(recoveryLink);
  expect((await returning.get('/dashboard')).text).toContain('Biscuit');
  const newcomer = await restored.visitor().register();
  await newcomer.post(operatorLink);
  expect((await newcomer.get('/admin')).status).toBe(200);
  expect((await restored.visitor().get('/terms')).text).toContain('Be gentle here.');
  expect(readFileSync(join(last.DATA_DIR, 'secret'), 'utf8')).toBe(site.platform.secret);
});

test('a backup under load holds all that was acknowledged before it, as of one moment, with every file', async () => {
  const site = await startSite();
  const acknowledged = [];
  let loading = true;
  let pets = 0;
  async function keepBusy(leaves) {
    while (loading) {
      const owner = await site.visitor().continueAsGuest();
      const memorial = await publish(owner, { privacy: 'public', petName: `Pet ${++pets}` });
      const photo = await addPhoto(
        owner,
        memorial,
        await jpegPhoto({ width: 200, height: 200, noisy: true }),
      );
      const memory = await shareMemory(owner, memorial, 'She loved the garden.');
      await sendTribute(site.visitor(), memorial, { intent: 'candle', key: randomUUID() });
      if (leaves) await owner.post('/account', { intent: 'delete', understood: 'on' });
      else acknowledged.push({ memorials: memorial.id, media: photo.id, memories: memory.id });
    }
  }
  const load = Promise.all([false, true, true].map(keepBusy));
  await expect.poll(() => acknowledged.length, { timeout: 200_000 }).toBeGreaterThan(2);
  const earlier = [...acknowledged];
  const path = await backUp(site.settings).finally(() => (loading = false));
  await load;
  await site.worker.drain();

  const place = await emptyPlace();
  await succeed(['restore', path], place);
  await withData(place, async (restored) => {
    const now = await everything(site.settings);
    const then = await everything(place);
    for (const table of ['memorials', 'media', 'memories']) {
      for (const ids of earlier) {
        const row = (state) => state.rows[table].find((text) => text.startsWith(`{"id":"${ids[table]}"`));
        expect(row(then)).toBeDefined();
        expect(row(then)).toBe(row(now));
      }
    }
    const files = await rowsOf(restored, 'files');
    expect(then.hashes).toEqual(Object.fromEntries(files.map(({ key, sha256 }) => [key, sha256])));
    // A candle and its total are written together, in two tables.
    const totals = await rowsOf(restored, 'memorial_tributes');
    expect(totals.reduce((sum, { candles }) => sum + candles, 0)).toBe(then.rows.offerings.length);
  });
});
