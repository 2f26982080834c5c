import { expect, onTestFinished, test } from 'vitest';
import { sendNewsJob } from '~/features/notifications/news/send-news.server';
import { addCoOwner, daysAgo, runJob } from '../dashboard/steps';
import { catchMail, readOutbox } from '../support/mail';
import { dedicate, publish, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { startSite } from '../support/start-site';

async function ownerWithMail({ privacy = 'unlisted', ...options } = {}) {
  const smtp = await catchMail(options);
  onTestFinished(smtp.stop);
  const site = await startSite({ SMTP_URL: smtp.url });
  const owner = await site.visitor().register('ann@example.com');
  await confirmEveryone(site);
  const memorial = await publish(owner, { privacy });
  const news = () => smtp.received.filter(({ headers }) => headers.has('list'));
  const write = (text) => shareMemory(site.visitor(), memorial, text);
  return { smtp, site, owner, memorial, news, write };
}

const confirmEveryone = (site) => site.db.updateTable('users').set({ email_verified: 1 }).execute();
const gather = (site) =>
  site.db
    .updateTable('memory_news')
    .set({ created_at: daysAgo(0.01) })
    .execute();

async function later(site) {
  await gather(site);
  await runJob(site, sendNewsJob.kind);
}

async function nextDay(site) {
  await site.db
    .updateTable('notification_settings')
    .set({ quiet_until: daysAgo(0) })
    .execute();
  await later(site);
}

/** The same database and folder under another process's adapters. */
async function secondServer(site, overrides = {}) {
  const { startPawlight } = await import('../../build/server/index.js');
  const running = await startPawlight({ ...site.settings, ...overrides });
  return { ...running, db: running.platform.db };
}

/** Stops the site, and puts a new server in its place. */
async function restart(site, overrides = {}) {
  await site.stop();
  const running = await secondServer(site, { PORT: new URL(site.url).port, ...overrides });
  Object.assign(site, running);
}

test('one email gathers new memories, and quotes only the approved ones', async () => {
  const { site, owner, memorial, news, write } = await ownerWithMail({ privacy: 'public' });
  const [kind, cruel] = [await write('She loved the snow.'), await write('Cruel words.')];
  await write('Unread words.');
  await shareMemory(owner, memorial, 'My own words.');
  await sendTribute(owner, memorial, { intent: 'approve', memory: kind.id });
  await sendTribute(owner, memorial, { intent: 'hide', memory: cruel.id });
  await runJob(site, sendNewsJob.kind);
  expect(news()).toEqual([]);

  await later(site);
  expect(news()).toMatchObject([{ recipients: ['ann@example.com'], subject: 'New memories of Bella' }]);
  const [{ text, html }] = news();
  expect(text).toContain('Sam wrote: “She loved the snow.”');
  expect(text).toContain('1 new memory of Bella is waiting');
  expect(html).toContain('She loved the snow.');
  expect(text + html).not.toMatch(/Cruel|Unread|My own/);
});

test('a name on a candle is not called a memory', async () => {
  const { site, owner, memorial, news } = await ownerWithMail({ privacy: 'public' });
  const { id } = await dedicate(site.visitor(), memorial, 'June');
  await dedicate(site.visitor(), memorial, 'Unread');
  await sendTribute(owner, memorial, { intent: 'approve', memory: id });
  await later(site);
  expect(news()).toMatchObject([{ subject: 'Someone is thinking of Bella' }]);
  expect(news()[0].text).toMatch(
    /1 new name on a candle or flower\.\s+June lit a candle\..*for Bella is waiting/s,
  );
  expect(news()[0].text).not.toContain('Unread');
});

test('a person gets one email a day, whatever starts or runs beside the server', async () => {
  const { site, owner, news, write } = await ownerWithMail();
  // SQLite allows one server.
  const other = site.settings.DATABASE_URL ? await secondServer(site) : site;
  try {
    await write('First.');
    await shareMemory(
      site.visitor(),
      await publish(owner, { petName: 'Milo', privacy: 'unlisted' }),
      'Of Milo.',
    );
    await gather(site);
    await Promise.all([site, other, site, other].map(({ platform }) => sendNewsJob.run(platform, null, '')));
  } finally {
    if (other !== site) await other.stop();
  }
  expect(news()).toMatchObject([{ subject: 'New memories on your memorials' }]);
  const [{ quiet_until }] = await rowsOf(site, 'notification_settings');
  expect(quiet_until > daysAgo(-0.99)).toBe(true);

  await write('Second.');
  await restart(site);
  await later(site);
  expect(news()).toHaveLength(1);

  await nextDay(site);
  await nextDay(site);
  expect(news().map(({ text }) => text.match(/First|Second/g))).toEqual([['First'], ['Second']]);
});

test('co-owners are told too, and nobody is told of their own memory', async () => {
  const { site, memorial, owner, news } = await ownerWithMail();
  await addCoOwner(site, memorial, await site.visitor().register('ben@example.com'));
  await confirmEveryone(site);
  await shareMemory(owner, memorial, 'From Ann.');
  await later(site);
  expect(news()).toMatchObject([{ to: 'ben@example.com', subject: 'A new memory of Bella' }]);
});

test.each([
  ['a guest', ({ site }) => site.db.updateTable('users').set({ is_guest: 1 }).execute()],
  ['an unconfirmed address', ({ site }) => site.db.updateTable('users').set({ email_verified: 0 }).execute()],
  [
    'the owner of a deleted memorial',
    ({ owner, memorial }) => owner.post(`${memorial.path}/delete`, { intent: 'delete' }),
  ],
])('nothing is sent to %s', async (_who, change) => {
  const stage = await ownerWithMail();
  await stage.write('A gentle friend.');
  await change(stage);
  await later(stage.site);
  expect(stage.news()).toEqual([]);
  expect(await rowsOf(stage.site, 'memory_news')).toEqual([]);
});

test('without SMTP the email goes to the outbox, though no address is confirmed', async () => {
  const site = await startSite();
  const memorial = await publish(await site.visitor().register(), { privacy: 'unlisted' });
  await shareMemory(site.visitor(), memorial, 'A gentle friend.');
  await later(site);
  expect((await readOutbox(site.settings.DATA_DIR)).map(({ subject }) => subject)).toContain(
    'A new memory of Bella',
  );
});

test('an outage ends in one email, without what was hidden meanwhile', async () => {
  const { smtp, site, owner, memorial, news, write } = await ownerWithMail();
  await site.worker.drain();
  await smtp.stop();
  const cruel = await write('Cruel words.');
  await write('Kind words.');
  await later(site);
  const [{ quiet_until }] = await rowsOf(site, 'notification_settings');
  expect(quiet_until < daysAgo(-0.1)).toBe(true);

  await sendTribute(owner, memorial, { intent: 'hide', memory: cruel.id });
  await smtp.start();
  await nextDay(site);
  expect(news().map(({ text }) => text.match(/\w+ words/g))).toEqual([['Kind words']]);
});

test('the switch on the account page stops the emails and starts them again', async () => {
  const { site, owner, news, write } = await ownerWithMail();
  for (const wanted of ['no', 'yes']) {
    expect((await owner.post('/account/emails', { wanted })).location).toBe('/account');
    await write(`Said ${wanted}.`);
    await later(site);
  }
  expect(news().map(({ text }) => text.match(/Said \w+/g))).toEqual([['Said yes']]);
  expect((await owner.post('/account/emails', { wanted: 'maybe' })).status).toBe(422);
  expect((await site.visitor().post('/account/emails', { wanted: 'no' })).location).toContain('/login');
});

test('one post unsubscribes, a scanner’s visit does not, and old links outlast a new secret', async () => {
  const { site, news, write } = await ownerWithMail();
  await write('First.');
  await later(site);
  const { url } = news()[0].headers.get('list').unsubscribe;
  expect(news()[0].headers.get('list')['unsubscribe-post'].name).toBe('List-Unsubscribe=One-Click');
  expect(news()[0].text).toContain(url);
  const path = new URL(url).pathname;
  expect(JSON.stringify(await rowsOf(site, 'unsubscribe_links'))).not.toContain(path.split('/').at(-1));

  expect((await site.visitor().get(path)).text).toContain('Stop these emails');
  await write('Second.');
  await nextDay(site);
  expect(news()).toHaveLength(2);

  await restart(site, { SECRET: 'an entirely different secret, long enough to use' });
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  const answer = await site.visitor().request(path, { method: 'POST', body });
  expect(answer.status).toBe(200);
  await write('Third.');
  await nextDay(site);
  expect(news()).toHaveLength(2);

  await site.visitor().post(path, { intent: 'resume' });
  await write('Fourth.');
  await nextDay(site);
  expect(news()[2].text.match(/Third|Fourth/g)).toEqual(['Fourth']);

  const mistyped = await site.visitor().get(path.slice(0, -1));
  expect([mistyped.status, mistyped.text]).toEqual([404, expect.stringContaining('This link does not work')]);
});
