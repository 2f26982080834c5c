import { expect, test } from 'vitest';
import { pseudoLanguage } from '~/lib/language/languages';
import { siteWithMail } from '../accounts/guests/steps';
import { runJob } from '../dashboard/steps';
import { publish, reply, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { accountOf, act, makeOperator, report, takeDown } from '../support/operators';
import { setUpPractice } from '../support/practices';
import { textsOfHtml, withEnglishWords } from './english-words';

const allowed = ['Pawlight', 'Bella', 'Sam', 'Jo', 'Willow Lane Vets', 'Run on.', 'Both of them.', 'For you'];
const toOperators = ['A practice is waiting', 'A report is waiting'];

async function causeAccountMail({ site, mailTo }, owner) {
  await owner.post((await mailTo(owner.email))[0].link);
  await site.visitor().post('/reset-password', { email: owner.email });
  await site.worker.drain();
  const email = 'moved@example.com';
  await owner.post('/account', { intent: 'change-email', email, currentPassword: owner.password });
  await owner.post((await mailTo(email))[0].link);
  const guest = await site.visitor().continueAsGuest();
  await guest.post('/recovery-link', { intent: 'email', email: 'ann@example.com' });
}

async function causePageMail({ site, mailTo }, owner, memorial) {
  const follower = site.visitor();
  const memory = await shareMemory(follower, memorial, 'Run on.');
  await sendTribute(follower, memorial, { intent: 'follow', email: 'sam@example.com' });
  await follower.post((await mailTo('sam@example.com'))[0].link);
  await site.db.updateTable('memory_news').set({ created_at: '2020-01-01T00:00:00.000Z' }).execute();
  await runJob(site, 'send-memory-news');
  await reply(owner, memorial, memory, 'Both of them.');
  await site.worker.drain();
  await sendTribute(owner, memorial, { intent: 'thanks', name: 'Jo', text: 'For you' });
  for (const kind of ['family', 'co-owner', 'helper'])
    await owner.post(`${memorial.path}/sharing`, { intent: 'email', kind, email: `${kind}@example.com` });
  await site.worker.drain();
}

async function causeDecisionMail(site, ownerId, memorial) {
  const operator = await makeOperator(site);
  const practice = await setUpPractice(site);
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  await act(operator, 'suspend-practice', practice.id, 'For you');
  await act(operator, 'unsuspend-practice', practice.id);
  await takeDown(operator, await report(site, site.visitor(), memorial), 'For you');
  await site.worker.drain();
  await act(operator, 'reinstate', (await rowsOf(site, 'takedowns'))[0].id);
  await act(operator, 'suspend', ownerId, 'For you');
  await site.worker.drain();
  await act(operator, 'unsuspend', ownerId);
  await site.worker.drain();
}

test("no mail about an account, a page or an operator's decision has a sentence that is not translatable", async () => {
  const { site, smtp, mailTo } = await siteWithMail({ LANGUAGES: pseudoLanguage });
  const owner = await site.visitor().register();
  const { id } = await accountOf(site, owner);
  await causeAccountMail({ site, mailTo }, owner);
  const memorial = await publish(owner, { privacy: 'unlisted', language: pseudoLanguage });
  await causePageMail({ site, mailTo }, owner, memorial);
  await causeDecisionMail(site, id, memorial);

  const mails = smtp.received.filter(({ subject }) => !toOperators.includes(subject));
  expect(new Set(mails.map(({ subject }) => subject)).size).toBeGreaterThanOrEqual(18);
  const texts = mails.flatMap(({ subject, html }) => [subject, ...textsOfHtml(html)]);
  expect(withEnglishWords(texts, allowed)).toEqual([]);
});
