import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { issueEmailLink } from '~/features/accounts/email/email-links.server';
import { day } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import { isSignedIn } from '../accounts/steps';
import { daysAgo, runJob } from '../dashboard/steps';
import { controlClock } from '../support/clock';
import { letIn } from '../support/family';
import { readOutbox } from '../support/mail';
import { publish, rowsOf, sendTribute } from '../support/memorials';
import { accountOf } from '../support/operators';
import { startSite } from '../support/start-site';

const holderOf = ({ cookies }) => sha256(cookies.get('pawlight.pass'));

async function setUp() {
  const clock = controlClock();
  const site = await startSite({ LOG_LEVEL: 'silent', S3_BUCKET: '' });
  const owner = await site.visitor().register();
  async function passDays(days) {
    await site.worker.drain();
    clock.pass(days * day);
    await site.worker.drain();
  }
  return { site, owner, passDays };
}

test('links and outbox mail are cleared after a month, and other files in the outbox stay', async () => {
  const { site, owner, passDays } = await setUp();
  await site.visitor().post('/reset-password', { email: owner.email });
  await issueEmailLink(site.db, (await accountOf(site, owner)).id, owner.email);
  await site.db
    .insertInto('operator_links')
    .values({ token_hash: 'a', expires_at: daysAgo(-1) })
    .execute();
  await passDays(29);
  const outbox = join(site.settings.DATA_DIR, 'outbox');
  writeFileSync(join(outbox, 'keep.txt'), '');
  const links = () =>
    Promise.all(['verifications', 'email_links', 'operator_links'].map((table) => rowsOf(site, table)));
  expect(await links()).toMatchObject([[{}], [{}], [{}]]);
  expect(readdirSync(outbox)).toHaveLength(2);

  await passDays(5);
  expect(await links()).toEqual([[], [], []]);
  expect(readdirSync(outbox)).toEqual(['keep.txt']);
});

test('expired sessions are cleared however many there are, and one in use stays', async () => {
  const { site, owner, passDays } = await setUp();
  const [session] = await rowsOf(site, 'sessions');
  const others = Array.from({ length: 1200 }, (_, id) => ({ ...session, id: `s${id}`, token: `t${id}` }));
  await site.db.insertInto('sessions').values(others).execute();
  await passDays(300);
  expect(await isSignedIn(owner)).toBe(true);
  await passDays(70);
  expect(await rowsOf(site, 'sessions')).toMatchObject([{ id: session.id }]);
  expect(await isSignedIn(owner)).toBe(true);
});

test('a pass is cleared once its cookie has expired, unless someone follows the page through it', async () => {
  const { site, owner, passDays } = await setUp();
  const [bella, milo] = [
    await publish(owner, { privacy: 'unlisted' }),
    await publish(owner, { privacy: 'unlisted' }),
  ];
  const [gone, returning, follower] = [site.visitor(), site.visitor(), site.visitor()];
  for (const person of [gone, returning, follower]) await letIn(owner, bella, 'family', person);
  await sendTribute(follower, bella, { intent: 'follow', email: 'pat@example.com' });
  await site.worker.drain();
  await site.visitor().post((await readOutbox(site.settings.DATA_DIR)).at(-1).link);
  await passDays(300);
  await letIn(owner, milo, 'family', returning);
  await passDays(90);
  expect(await rowsOf(site, 'passes')).toHaveLength(4);

  await passDays(10);
  const holders = (await rowsOf(site, 'passes')).map(({ holder }) => holder);
  expect(holders.toSorted()).toEqual([returning, returning, follower].map(holderOf).toSorted());
});

test("an earlier release's pass is kept for a whole cookie's life, since its last renewal is not known", async () => {
  const { site, owner, passDays } = await setUp();
  await letIn(owner, await publish(owner, { privacy: 'unlisted' }), 'family', site.visitor());
  await site.db
    .updateTable('passes')
    .set({ created_at: daysAgo(900), touched_at: null })
    .execute();
  await runJob(site, 'clear-expired');
  await passDays(390);
  expect(await rowsOf(site, 'passes')).toHaveLength(1);
  await passDays(10);
  expect(await rowsOf(site, 'passes')).toEqual([]);
});
