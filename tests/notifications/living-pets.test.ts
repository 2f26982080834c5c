import { expect, test } from 'vitest';
import { siteWithMail } from '../accounts/guests/steps';
import { addCoOwner, daysAgo, runJob } from '../dashboard/steps';
import { makeJobsDue } from '../support/make-jobs-due';
import { living, sendLove, wordsOfPage } from '../support/living-pets';
import {
  dedicate,
  markStillWithUs,
  publish,
  reply,
  sayGoodbye,
  sendTribute,
  shareMemory,
} from '../support/memorials';
import { makeOperator, report, takeDown } from '../support/operators';
import { findWordsOfDeath } from '../support/words-of-death';

const flame = 'background-color:#ffc45e';

/** The words of death in a mail, and the candle at its head. */
function mourningIn({ subject, text, html }) {
  return [
    ...findWordsOfDeath([subject, text, html].join(' ').replaceAll('#memory-', '#')),
    ...(html.includes(flame) ? ['a flame'] : []),
  ];
}

async function setUp(fields = living) {
  const { site, smtp, mailTo } = await siteWithMail();
  const owner = await site.visitor().register('ann@example.com');
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  const memorial = await publish(owner, fields);
  const backdate = (table, times) => site.db.updateTable(table).set(times).execute();
  return {
    ...{ site, smtp, mailTo, owner, memorial },
    async follow(email) {
      const person = site.visitor();
      await sendTribute(person, memorial, { intent: 'follow', email });
      await person.post((await mailTo(email))[0].link);
      return person;
    },
    async sendNews() {
      await backdate('memory_news', { created_at: daysAgo(0.1) });
      await backdate('notification_settings', { quiet_until: daysAgo(0.1) });
      await runJob(site, 'send-memory-news');
    },
    async sendWeekly() {
      await backdate('followers', { heard_until: daysAgo(2), quiet_until: daysAgo(1) });
      await backdate('memories', { shown_at: daysAgo(1) });
      await runJob(site, 'check-followers');
    },
  };
}

test.each([
  ['living', living, false],
  ['memorial', { privacy: 'unlisted' }, true],
])('every kind of mail about a %s page, and the page that stops it', async (_, fields, mourns) => {
  const { site, smtp, mailTo, owner, memorial, follow, sendNews, sendWeekly } = await setUp(fields);
  const [signUp] = await mailTo(owner.email);
  expect(mourningIn(signUp)).toEqual([]);
  for (const kind of ['family', 'co-owner', 'helper'])
    await owner.post(`${memorial.path}/sharing`, { intent: 'email', kind, email: `${kind}@example.com` });
  await follow('pat@example.com');
  const story = await shareMemory(owner, memorial, 'She steals socks.');
  await shareMemory(site.visitor(), memorial, 'This one waits.');
  await sendTribute(owner, memorial, { intent: 'thanks', name: 'Ann', text: 'Thank you.' });
  await sendNews();
  await sendWeekly();
  const stopLinks = smtp.received.flatMap(({ headers }) => headers.get('list')?.unsubscribe.url ?? []);
  for (const link of [...stopLinks, (await mailTo('pat@example.com'))[0].link]) {
    const found = findWordsOfDeath(wordsOfPage((await site.visitor().get(link)).body));
    expect(mourns ? found.length > 0 : found, link).toEqual(mourns || []);
  }
  const operator = await makeOperator(site);
  for (const query of [`?memory=${story.id}`, ''])
    await takeDown(operator, await report(site, site.visitor(), memorial, query));
  await site.worker.drain();

  const mails = smtp.received.filter((mail) => mail !== signUp && mail.to !== operator.email);
  expect(mails).toHaveLength(9);
  for (const mail of mails)
    expect(mourningIn(mail), mail.subject).toEqual(mourns ? expect.arrayContaining(['a flame']) : []);
});

test('news tells of love, and one mail about a living pet and a memorial keeps the two apart', async () => {
  const { site, mailTo, owner, memorial, sendNews } = await setUp();
  await sendLove(site.visitor(), memorial, 'Sam');
  await shareMemory(site.visitor(), memorial, 'She steals socks.');
  await shareMemory(
    site.visitor(),
    await publish(owner, { petName: 'Max', privacy: 'unlisted' }),
    'Good boy.',
  );
  await sendNews();
  const [mail] = await mailTo(owner.email, 'There is more on your pages');
  expect(mail.text).toContain('The page for Bella has 1 new story and 1 new name on a heart.');
  expect(mail.text).toContain('Sam sent love.');
  expect(mail.text).toContain('The page for Max has 1 new memory.');
  expect(new Set(mourningIn(mail).map((found) => found.includes('1 new memory')))).toEqual(new Set([true]));
});

test('the goodbye sends nothing, and mail never tells a follower or a co-owner of it', async () => {
  const { site, smtp, mailTo, owner, memorial, follow, sendNews, sendWeekly } = await setUp();
  const coOwner = await site.visitor().register('lee@example.com');
  await addCoOwner(site, memorial, coOwner);
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  const pat = await follow('pat@example.com');
  const story = await shareMemory(pat, memorial, 'She steals socks.');
  await shareMemory(owner, memorial, 'She hides them too.');
  await site.worker.drain();

  // The mail server is away, so these are still waiting when the day comes.
  await smtp.stop();
  await sendTribute(owner, memorial, { intent: 'thanks', name: 'Ann', text: 'Thank you.' });
  await owner.post(`${memorial.path}/sharing`, { intent: 'email', kind: 'family', email: 'jo@example.com' });
  await site.worker.drain();
  await smtp.start();
  const before = smtp.received.length;
  await sayGoodbye(owner, memorial, { passingDate: '2024-01-05' });
  await site.worker.drain();
  expect(smtp.received).toHaveLength(before);

  for (const kind of ['send-mail', 'mail-follower']) await makeJobsDue(site.db, kind);
  await sendNews();
  await follow('late@example.com');
  await shareMemory(site.visitor(), memorial, 'Rest in peace.');
  await reply(owner, memorial, story, 'She died on Friday.');
  await sendWeekly();
  const toThem = smtp.received.slice(before).filter(({ to }) => /^(pat|jo|lee)@/.test(to));
  expect(toThem.map(({ subject }) => subject).sort()).toEqual([
    'A note on the page for Bella',
    'Bella’s family asked for your stories of Bella',
    'Jo replied to you about Bella',
    'New stories about Bella',
    'There is more on the page for Bella',
  ]);
  expect(toThem.flatMap(mourningIn)).toEqual([]);
  expect((await mailTo('late@example.com', 'There is more'))[0].text).toContain('Rest in peace.');
  await sendNews();
  expect(await mailTo(owner.email, 'A new memory of Bella')).toHaveLength(1);
});

test('after an undo there is no reminder, no calendar file and no news of a candle', async () => {
  // Wherever it is now afternoon. 2020 has every day that any year has.
  const offset = 14 - new Date().getUTCHours();
  const timeZone = `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`;
  const birthDate = `2020${new Date().toISOString().slice(4, 10)}`;
  const { site, mailTo, owner, memorial, sendNews } = await setUp({ ...living, birthDate });
  const ask = () => owner.post(`${memorial.path}/reminders`, { birthday: 'on', timeZone });
  expect((await ask()).status).toBe(422);
  await site.worker.drain();
  await sayGoodbye(owner, memorial);
  await ask();
  await dedicate(site.visitor(), memorial, 'Sam');
  await markStillWithUs(owner, memorial);

  async function outcome() {
    await runJob(site, 'send-reminders');
    await sendNews();
    const calendar = await owner.get(`${memorial.path}/remembrance.ics`);
    return [calendar.status, (await mailTo(owner.email, 'Bella')).map(({ subject }) => subject)];
  }
  expect(await outcome()).toEqual([404, []]);
  await sayGoodbye(owner, memorial);
  expect(await outcome()).toEqual([200, ['Thinking of Bella today']]);
});
