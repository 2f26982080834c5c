import { expect, test } from 'vitest';
import { mailFollowerJob } from '~/features/notifications/followers/mail-followers.server';
import { enqueue } from '~/platform/jobs/job.server';
import { recordAttempt } from '~/platform/rate-limit.server';
import { siteWithMail } from '../accounts/guests/steps';
import { runJob } from '../dashboard/steps';
import { downloadCopy } from '../keepsakes/import-steps';
import { letIn, setPagePassword, unlock } from '../support/family';
import {
  addPhoto,
  edit,
  publish,
  reply,
  rowsOf,
  sendTribute,
  shareMemory,
  wallOf,
} from '../support/memorials';
import { jpegPhoto } from '../support/photos';

async function setUp(fields = {}) {
  const { site, mailTo } = await siteWithMail();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'unlisted', theme: 'forest', ...fields });
  const ask = (person, email) => sendTribute(person, memorial, { intent: 'follow', email });
  return {
    ...{ site, owner, memorial, mailTo, ask },
    /** Returns a function that gives the mail after the confirmation. */
    async follow(person, email) {
      await ask(person, email);
      const [{ link }] = await mailTo(email);
      await site.visitor().post(link);
      return async () => (await mailTo(email)).slice(1);
    },
    /** Moves everything that has happened into the past, and lets the weekly job look. */
    async pass(days) {
      const earlier = (time) => time && new Date(Date.parse(time) - days * 86_400_000).toISOString();
      for (const [table, columns] of Object.entries({
        followers: ['heard_until', 'quiet_until', 'expires_at'],
        memories: ['shown_at'],
        memorials: ['updated_at'],
        media: ['created_at'],
      })) {
        for (const row of await rowsOf(site, table)) {
          const times = Object.fromEntries(columns.map((column) => [column, earlier(row[column])]));
          await site.db.updateTable(table).set(times).where('id', '=', row.id).execute();
        }
      }
      await runJob(site, 'check-followers');
    },
  };
}

test('nothing but one confirmation is sent until it is confirmed, and it carries no link that anyone typed', async () => {
  const { site, owner, memorial, mailTo, ask, pass } = await setUp({
    petName: 'Visit https://spam.example now',
  });
  expect((await ask(site.visitor(), 'not an address')).json()).toMatchObject({ email: 'not an address' });
  for (const email of ['pat@example.com', 'Pat@example.com', 'pat+2@example.com'])
    expect((await ask(site.visitor(), email)).status).toBe(200);
  const [confirmation] = await mailTo('pat@example.com');
  expect(confirmation.subject + confirmation.text + confirmation.html).not.toContain('spam.example');
  expect((await site.visitor().get(confirmation.link)).text).toContain('Yes, tell me');

  await shareMemory(owner, memorial, 'Something new.');
  await sendTribute(owner, memorial, { intent: 'thanks', name: 'Ann', text: 'Thank you.' });
  await pass(1);
  expect([await mailTo('pat@example.com'), await mailTo('pat+2@example.com')]).toMatchObject([[{}], []]);
  await pass(3);
  expect(await rowsOf(site, 'followers')).toEqual([]);
});

test('one inbox is asked at most three times a day, from however many pages', async () => {
  const { site, owner, mailTo } = await setUp();
  const statuses = [];
  for (let count = 0; count < 4; count++) {
    const other = await publish(owner, { privacy: 'unlisted' });
    statuses.push(
      (await sendTribute(site.visitor(), other, { intent: 'follow', email: 'pat@example.com' })).status,
    );
  }
  expect([statuses, (await mailTo('pat@example.com')).length]).toEqual([[200, 200, 200, 429], 3]);
});

test('one page asks at most 500 addresses a day, from however many networks', async () => {
  const { site, memorial, mailTo, ask } = await setUp();
  for (let count = 1; count < 500; count++)
    await recordAttempt(site.db, { name: 'follow-page', allowed: 500, within: 86_400_000 }, memorial.id);
  expect((await ask(site.visitor(), 'pat@example.com')).status).toBe(200);
  expect((await ask(site.visitor(), 'lee@example.com')).status).toBe(429);
  expect(await mailTo('lee@example.com')).toEqual([]);
});

test('emails can be stopped while the page is deleted, by a link that does not name the pet', async () => {
  const { site, owner, memorial, follow } = await setUp();
  const mail = await follow(site.visitor(), 'pat@example.com');
  await sendTribute(owner, memorial, { intent: 'thanks', name: 'Ann', text: 'Thank you.' });
  const { url } = (await mail())[0].headers.get('list').unsubscribe;
  await site.db.updateTable('memorials').set({ deleted_at: new Date().toISOString() }).execute();
  const { text, body } = await site.visitor().get(url);
  expect(text).toContain('Stop emails about this memorial?');
  expect(text).toMatch(/stays on the page\. Stop these emails/);
  expect(body).not.toContain('Bella');
  expect((await site.visitor().post(url)).text).toContain('These emails have stopped');
});

test('the stop link of a follower who is shut out has nothing left to stop', async () => {
  const { site, owner, memorial, follow } = await setUp();
  const mail = await follow(site.visitor(), 'pat@example.com');
  await sendTribute(owner, memorial, { intent: 'thanks', name: 'Ann', text: 'Thank you.' });
  const { url } = (await mail())[0].headers.get('list').unsubscribe;
  await site.db.updateTable('memorials').set({ privacy: 'private' }).execute();
  const { text, body } = await site.visitor().get(url);
  expect(text).toContain('This link no longer works');
  expect(body).not.toContain('Bella');
  expect(await rowsOf(site, 'followers')).toEqual([]);
});

test('new things come at most weekly, counted from when they were shown, and never the unapproved or their own', async () => {
  const { site, owner, memorial, follow, pass } = await setUp({ guestPosts: 'approve' });
  const pat = site.visitor();
  await shareMemory(owner, memorial, 'From before.');
  const late = await shareMemory(site.visitor(), memorial, 'Approved late.');
  const mail = await follow(pat, 'pat@example.com');
  await sendTribute(owner, memorial, {
    intent: 'approve',
    memory: (await shareMemory(pat, memorial, 'My own.')).id,
  });
  await pass(1);
  expect(await mail()).toEqual([]);

  await sendTribute(owner, memorial, { intent: 'approve', memory: late.id });
  await shareMemory(site.visitor(), memorial, 'Still waiting.');
  await pass(1);
  await addPhoto(owner, memorial, await jpegPhoto({ width: 20, height: 20 }));
  await pass(6);
  const [first, ...rest] = await mail();
  expect([first.text, rest]).toEqual([expect.stringContaining('Approved late.'), []]);
  expect(first.text + first.html).not.toMatch(/From before|My own|Still waiting/);
  expect(first.html).toContain('#30634e');

  await pass(1.1);
  await pass(8);
  expect((await mail()).slice(1)).toMatchObject([
    { text: expect.stringContaining('The album has 1 new picture') },
  ]);
});

test('a reply reaches its writer once, thanks reach everyone once, and one post stops them', async () => {
  const { site, owner, memorial, follow, ask } = await setUp();
  const [pat, lee] = [site.visitor(), site.visitor()];
  const [toPat, toLee] = [await follow(pat, 'pat@example.com'), await follow(lee, 'lee@example.com')];
  const memory = await shareMemory(pat, memorial, 'She met me at the gate.');
  const { id } = await reply(owner, memorial, memory, 'She did.', 'Ann');
  await site.worker.drain();
  for (const intent of ['hide', 'approve']) await sendTribute(owner, memorial, { intent, memory: id });
  await reply(pat, memorial, memory, 'Every day.');
  expect([await toPat(), await toLee()]).toMatchObject([[{ subject: 'Ann replied to you about Bella' }], []]);

  const thank = async (text) =>
    (await sendTribute(owner, memorial, { intent: 'thanks', name: 'Ann', text })).json();
  const { thanks } = await thank('Thank you all.');
  await site.worker.drain();
  await thank('Thank you all, so much.');
  await sendTribute(owner, memorial, { intent: 'delete', memory: thanks.id });
  expect((await thank('Again.')).done).toContain('not emailed');
  expect(await toLee()).toMatchObject([
    { recipients: ['lee@example.com'], text: expect.stringContaining('Thank you all.') },
  ]);
  expect(await toPat()).toHaveLength(2);

  const { url } = (await toPat())[0].headers.get('list').unsubscribe;
  expect((await site.visitor().get(url)).text).toContain('Stop emails about Bella?');
  await ask(site.visitor(), 'pat@example.com');
  expect(
    (await fetch(url, { method: 'POST', body: 'List-Unsubscribe=One-Click', redirect: 'manual' })).status,
  ).toBe(200);
  await reply(owner, memorial, memory, 'Are you there?');
  expect(await toPat()).toHaveLength(2);
  const { files } = await downloadCopy(owner, memorial);
  expect(Object.values(files).join()).not.toMatch(/(pat|lee)@/);
});

test.each([
  {
    loss: 'the page becomes private',
    lose: ({ owner, memorial }) => edit(owner, memorial, { privacy: 'private' }),
  },
  {
    loss: 'the password changes',
    lose: ({ owner, memorial }) => setPagePassword(owner, memorial, 'another one'),
  },
  {
    loss: 'its old links are retired',
    lose: ({ site }) => site.db.updateTable('memorial_urls').set({ retired: 1 }).execute(),
  },
  {
    loss: 'their family link is revoked',
    isFamily: true,
    lose: async ({ site, owner, memorial }) =>
      owner.post(`${memorial.path}/sharing`, {
        intent: 'revoke',
        id: (await rowsOf(site, 'invitations'))[0].id,
      }),
  },
])(
  'a follower hears nothing more once $loss, even of what was already on its way',
  async ({ lose, isFamily }) => {
    const world = await setUp();
    const { site, owner, memorial, follow } = world;
    const pat = site.visitor();
    await setPagePassword(owner, memorial, 'biscuits');
    await unlock(pat, memorial, 'biscuits');
    if (isFamily) await letIn(owner, memorial, 'family', pat);
    const mail = await follow(pat, 'pat@example.com');
    const memory = await shareMemory(pat, memorial, 'She met me at the gate.');
    await reply(owner, memorial, memory, 'Heard.');
    expect(await mail()).toHaveLength(1);

    const [{ id: followerId }] = await rowsOf(site, 'followers');
    const [{ id: answerId }] = (await wallOf(pat, memorial)).memories[0].replies;
    await lose(world);
    await enqueue(site.db, mailFollowerJob, { followerId, about: { answerId } });
    expect([(await mail()).length, await rowsOf(site, 'followers')]).toEqual([1, []]);
  },
);
