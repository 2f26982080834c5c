import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { day, timestamp } from '~/lib/dates/time';
import { Visitor } from '../support/visitor';
import { expectCalmRefusals, somePage } from './support/expect-calm';
import { setStage } from './support/stage';
import { verify } from './support/verify';
import { Workload } from './support/workload';

test('on a full disk people get kind words and can still read, and writing resumes with room', async () => {
  const disk = mountSmallDisk();
  const stage = await setStage({ DISK_RESERVE_MB: '1', ...(disk && { DATA_DIR: disk.folder }) });
  const server = await stage.start();
  const { fill, free, means } = disk ?? fileSizeLimit(server);
  const workload = new Workload(stage).start();
  await workload.progress();
  await workload.until(() => workload.ledger.photos.length > 0);
  const page = somePage(workload);
  const dueForRenewal = await ageSession(stage, await new Visitor(server.url).register());

  // SQLite goes on writing until its log has to grow, and finished uploads give a little room back.
  // A failed login is the smallest write there is.
  let refusedInARow = 0;
  await workload.until(async () => {
    fill();
    const { status } = await new Visitor(server.url).post('/login', {
      email: 'a@example.com',
      password: 'wrong',
    });
    refusedInARow = status === 503 ? refusedInARow + 1 : 0;
    return refusedInARow >= 10;
  });

  await expectCalmRefusals(page);
  const [photo] = workload.ledger.photos;
  const owner = workload.ledger.memorials.get(photo.memorialId).visitor;
  const paths = ['/', '/gallery', `/memorial/${page.id}`, `/memorial/${page.id}/album`];
  for (const path of paths) expect((await new Visitor(server.url).get(path)).status, path).toBe(200);
  expect((await owner.get(`/memorial/${photo.memorialId}/media/${photo.id}/original`)).status).toBe(200);
  expect((await dueForRenewal.get('/account')).text).toContain(dueForRenewal.email);

  free();
  await verify(`Full disk, by ${means}`, stage, workload);
  expect(workload.tally.turnedAway).toBeGreaterThan(0);
  expect(workload.tally.dropped).toBe(0);
});

/** Null where mounting is not allowed. */
function mountSmallDisk() {
  if (process.env.FULL_DISK === 'limit') return null;
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-disk-'));
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=64m', 'tmpfs', folder]).status === 0;
  onTestFinished(() => {
    if (mounted) execFileSync('umount', [folder]);
    rmdirSync(folder);
  });
  if (!mounted) return null;

  const filler = join(folder, 'filler');
  return {
    means: 'tmpfs',
    folder: join(folder, 'data'),
    fill() {
      expect(() => {
        for (;;) appendFileSync(filler, Buffer.alloc(1 << 20));
      }).toThrow('ENOSPC');
    },
    free: () => rmSync(filler),
  };
}

function fileSizeLimit({ pid }) {
  const limit = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
  return { means: 'a file-size limit', fill: () => limit(0), free: () => limit('unlimited') };
}

/** Their next visit will try to write. */
async function ageSession({ db }, visitor) {
  await db
    .updateTable('sessions')
    .set({ expires_at: timestamp(300 * day) })
    .where('user_id', '=', db.selectFrom('users').select('id').where('email', '=', visitor.email))
    .execute();
  return visitor;
}
