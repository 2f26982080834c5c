import { expect, test } from 'vitest';
import { siteWithMail } from '../accounts/guests/steps';
import { runJob } from '../dashboard/steps';
import { publish, reply, rowsOf, shareMemory } from '../support/memorials';

const asking = (language) => ({ 'accept-language': language });
const languagesOf = (mails) => mails.map(({ html }) => /<html[^>]* lang="([\w-]+)"/.exec(html)[1]);

test("each mail is in its reader's language, whoever caused it", async () => {
  const { site, mailTo } = await siteWithMail();
  const owner = site.visitor();
  const [email, password] = ['ana@example.com', owner.password];
  await owner.post('/register', { email, password, confirmPassword: password }, asking('es'));
  await owner.post((await mailTo(email))[0].link);
  const memorial = await publish(owner, { language: 'it', privacy: 'unlisted' });

  const follower = site.visitor();
  const memory = await shareMemory(follower, memorial, 'She loved the snow.');
  await follower.post(
    `${memorial.path}/tributes`,
    { intent: 'follow', email: 'ken@example.com' },
    asking('ja'),
  );
  await follower.post((await mailTo('ken@example.com'))[0].link);
  await reply(owner, memorial, memory, 'She did.');
  expect(languagesOf(await mailTo('ken@example.com'))).toEqual(['ja', 'ja']);

  await site.db.updateTable('memory_news').set({ created_at: '2020-01-01T00:00:00.000Z' }).execute();
  await runJob(site, 'send-memory-news');
  await site.visitor().post('/reset-password', { email }, asking('fr'));
  expect(languagesOf(await mailTo(email))).toEqual(['es', 'es', 'fr']);

  const invite = (to) =>
    owner.post(`${memorial.path}/sharing`, { intent: 'email', kind: 'family', email: to });
  await invite('new@example.com');
  await site.db.updateTable('memorials').set({ language: 'en-XA' }).execute();
  await invite('new@example.com');
  expect(languagesOf(await mailTo('new@example.com'))).toEqual(['it', 'en']);
});

test('an account with no language takes that of its next visit, and keeps it', async () => {
  const { site } = await siteWithMail();
  const person = await site.visitor().register();
  await site.db.updateTable('users').set({ language: null }).execute();
  const stored = async () => (await rowsOf(site, 'users'))[0].language;
  await person.get('/dashboard', asking('de'));
  await expect.poll(stored).toBe('de');
  await person.get('/dashboard', asking('ko'));
  expect(await stored()).toBe('de');
});
