import { expect, onTestFinished, test } from 'vitest';
import { letIn, makeLink } from '../support/family';
import { catchMail } from '../support/mail';
import { edit, publish, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { startSite } from '../support/start-site';

async function setUp(fields = {}, settings = {}) {
  const site = await startSite(settings);
  const owner = await site.visitor().register();
  const memorial = await publish(owner, fields);
  const share = (form) => owner.post(`${memorial.path}/sharing`, form);
  return { site, owner, memorial, share };
}

test('a family link skips approval, even on a closed wall, until it is revoked', async () => {
  const { site, owner, memorial, share } = await setUp();
  const link = await makeLink(owner, memorial, 'family');
  const [invitation] = await rowsOf(site, 'invitations');
  expect(JSON.stringify(invitation)).not.toContain(link.split('/').at(-1));

  const aunt = site.visitor();
  await aunt.get(`${link}.`);
  expect((await shareMemory(aunt, memorial, 'See www.example.com')).status).toBe('approved');
  await edit(owner, memorial, { guestPosts: 'closed' });
  expect((await shareMemory(aunt, memorial, 'Still welcome.')).status).toBe('approved');

  await share({ intent: 'revoke', id: invitation.id });
  expect(
    (await sendTribute(aunt, memorial, { intent: 'memory', name: 'Jo', text: 'Now a guest.' })).status,
  ).toBe(403);
  const dead = await site.visitor().get(link);
  expect([dead.status, dead.text]).toEqual([410, expect.stringContaining('ask the person who sent it')]);
});

test('a co-owner link is not used up by opening it, and admits one of two people who race for it', async () => {
  const { site, owner, memorial } = await setUp({ privacy: 'private' });
  const link = await makeLink(owner, memorial, 'co-owner');
  const opened = await site.visitor().get(link);
  expect(opened.text).toContain('Help look after Bella’s memorial');
  expect(opened.body.split('</head>')[0], 'what a link preview reads').not.toContain('Bella');
  await owner.post(link);

  const racers = [await site.visitor().register(), await site.visitor().register()];
  await Promise.all(racers.map((racer) => racer.post(link)));
  const statuses = await Promise.all(
    racers.map(async (racer) => (await racer.get(`${memorial.path}/edit`)).status),
  );
  expect(statuses.toSorted()).toEqual([200, 302]);
  expect((await racers[statuses.indexOf(200)].get(link)).location).toBe(memorial.path);
});

test('someone who is signed out accepts as a guest in one step, and a dead link makes no guest', async () => {
  const { site, owner, memorial } = await setUp({ stillWithUs: 'on', privacy: 'private' });
  const link = await makeLink(owner, memorial, 'co-owner');
  const sister = site.visitor();
  expect((await sister.get(link)).text).toMatch(/Help look after Bella’s page.*Accept invitation\s*Sign in/);
  expect((await sister.post(link)).location).toMatch(/^\/login\?/);

  const page = await sister.follow(sister.post(link, { as: 'guest' }));
  expect(page.text).toContain('You can now edit this page');
  expect((await sister.get(`${memorial.path}/edit`)).status).toBe(200);

  expect((await site.visitor().post(link, { as: 'guest' })).location).toBe(new URL(link, site.url).pathname);
  expect((await rowsOf(site, 'users')).filter((user) => user.is_guest)).toHaveLength(1);
});

test('a signed-out double tap, or a lost answer, makes one guest who is the co-owner', async () => {
  const { site, owner, memorial } = await setUp({ privacy: 'private' });
  const link = await makeLink(owner, memorial, 'co-owner');
  const sister = site.visitor();
  await sister.get(link);
  const taps = [0, 1].map(() => Object.assign(site.visitor(), { cookies: new Map(sister.cookies) }));
  await Promise.all(taps.map((tap) => tap.follow(tap.post(link, { as: 'guest' }))));
  await sister.get(link);
  for (const browser of [...taps, sister])
    expect((await browser.get(`${memorial.path}/edit`)).status).toBe(200);
  expect((await rowsOf(site, 'users')).filter((user) => user.is_guest)).toHaveLength(1);

  await sister.post('/logout', { warned: 'on' });
  expect((await sister.get(link)).status).toBe(410);
});

test('an expired or mistyped link gets a page that says what to do', async () => {
  const { site, owner, memorial } = await setUp();
  const link = await makeLink(owner, memorial, 'co-owner');
  expect((await site.visitor().get(link.slice(0, -3))).text).toContain('Part of it may be missing.');

  await site.db.updateTable('invitations').set({ expires_at: '2020-01-01T00:00:00.000Z' }).execute();
  const late = await site.visitor().register();
  expect((await late.follow(late.post(link))).text).toContain('This link has expired');
  expect(await rowsOf(site, 'co_owners')).toEqual([]);
});

test('a helper decides on waiting memories, and cannot touch or read the others', async () => {
  const { site, owner, memorial } = await setUp();
  const helper = await letIn(owner, memorial, 'helper', site.visitor());
  const cruel = await shareMemory(site.visitor(), memorial, 'Something cruel.');
  const shown = await shareMemory(owner, memorial, 'From the owner.');

  await sendTribute(helper, memorial, { intent: 'hide', memory: cruel.id });
  const again = await sendTribute(helper, memorial, { intent: 'approve', memory: cruel.id });
  await sendTribute(helper, memorial, { intent: 'hide', memory: shown.id });
  expect(again.body + (await helper.get(memorial.path)).body).not.toContain('Something cruel.');
  const statuses = Object.fromEntries((await rowsOf(site, 'memories')).map(({ id, status }) => [id, status]));
  expect(statuses).toEqual({ [cruel.id]: 'hidden', [shown.id]: 'approved' });
});

test('emailed invitations need a confirmed address, carry no link of the sender, and are capped', async () => {
  const smtp = await catchMail();
  onTestFinished(smtp.stop);
  const { site, share } = await setUp({ petName: 'Buy at http://pills.example' }, { SMTP_URL: smtp.url });
  const send = (email) => share({ intent: 'email', kind: 'family', email });
  expect((await send('jo@example.com')).text).toContain('confirm your own address');

  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  expect((await send('not an address')).status).toBe(422);
  const statuses = [];
  for (let count = 0; count < 6; count++) statuses.push((await send(' Jo@Example.com')).status);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  for (let count = 0; count < 24; count++) await send(`cousin${count}@example.com`);
  expect((await send('one-more@example.com')).status).toBe(429);

  await site.worker.drain();
  const toJo = smtp.received.filter(({ to }) => to === 'jo@example.com');
  expect(toJo).toHaveLength(5);
  expect(toJo[0].subject + toJo[0].text).not.toContain('pills.example');
  expect((await site.visitor().get(toJo[0].link)).location).toMatch(/^\/memorial\//);
});

test('addresses that differ only by a +tag share one limit on emailed invitations', async () => {
  const smtp = await catchMail();
  onTestFinished(smtp.stop);
  const { site, share } = await setUp({}, { SMTP_URL: smtp.url });
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  const statuses = [];
  for (let count = 0; count < 6; count++)
    statuses.push(
      (await share({ intent: 'email', kind: 'family', email: `jo+${count}@example.com` })).status,
    );
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
});
