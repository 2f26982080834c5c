import { expect, test } from 'vitest';
import { daysAgo, runJob } from '../../dashboard/steps';
import { publish, rowsOf, shareMemory } from '../../support/memorials';
import { isSignedIn, siteWithMail } from './steps';

test('a guest who confirms an address gets a way back in and the news, and until then neither', async () => {
  const { site, mailTo } = await siteWithMail();
  const guest = await site.visitor().continueAsGuest();
  const memorial = await publish(guest, { privacy: 'unlisted' });
  async function newsAfter(text) {
    await shareMemory(site.visitor(), memorial, text);
    await site.db.deleteFrom('notification_settings').execute();
    await site.db
      .updateTable('memory_news')
      .set({ created_at: daysAgo(0.01) })
      .execute();
    await runJob(site, 'send-memory-news');
    return (await mailTo('ann@example.com', 'new memory')).filter((mail) => mail.text.includes(text));
  }
  for (const email of ['wrong@example.com', 'ann@example.com'])
    await guest.post('/recovery-link/email', { intent: 'confirm', email });
  const [[mistyped], [confirmation]] = [await mailTo('wrong@example.com'), await mailTo('ann@example.com')];
  expect(confirmation.text).not.toContain('/recover/');
  expect((await site.visitor().get(mistyped.link)).status).toBe(404);
  expect(await newsAfter('Too early.')).toEqual([]);

  const mailProgram = site.visitor();
  expect((await mailProgram.follow(mailProgram.post(confirmation.link))).text).toContain('Check your email');
  expect(await isSignedIn(mailProgram)).toBe(false);
  const [{ link }] = await mailTo('ann@example.com', 'recovery link');
  await mailProgram.post(link);
  expect((await mailProgram.get('/dashboard')).text).toMatch(/Bella.*news go to ann@example.com/);
  expect(await newsAfter('She met me at the gate.')).toHaveLength(1);

  await guest.post('/recovery-link', { intent: 'forget-email' });
  expect(await newsAfter('Too late.')).toEqual([]);
  expect((await site.visitor().get(link)).status).toBe(404);
});

test("a guest's address gives no way into an account that has it, and does not keep one from being made", async () => {
  const { site, mailTo } = await siteWithMail();
  const guest = await site.visitor().continueAsGuest();
  await publish(guest, { petName: 'Theirs' });
  await guest.post('/recovery-link/email', { intent: 'confirm', email: 'ann@example.com' });
  await guest.post((await mailTo('ann@example.com'))[0].link);
  const account = await site.visitor().register('ann@example.com');
  await publish(account, { petName: 'Mine' });
  expect((await guest.get('/dashboard')).text).not.toContain('Mine');
  expect((await account.get('/dashboard')).text).not.toContain('Theirs');
});

test('confirming another address ends the link that went to the first', async () => {
  const { site, mailTo } = await siteWithMail();
  const guest = await site.visitor().continueAsGuest();
  const links = [];
  for (const email of ['wrong@example.com', 'ann@example.com']) {
    await guest.post('/recovery-link/email', { intent: 'confirm', email });
    await site.visitor().post((await mailTo(email))[0].link);
    links.push((await mailTo(email, 'recovery link'))[0].link);
  }
  const opened = await Promise.all(links.map((link) => site.visitor().get(link)));
  expect(opened.map(({ status }) => status)).toEqual([404, 200]);

  await guest.post('/recovery-link', { intent: 'forget-email' });
  expect((await guest.get('/recovery-link')).text).toContain('Save your recovery link');
});

test('“Forgot password?” mails each guest at an address a way back in, within a limit, and ends no link', async () => {
  const { site, mailTo } = await siteWithMail();
  const email = 'ann@example.com';
  const linksIn = async (subject) => (await mailTo(email, subject)).map(({ link }) => link);
  const guests = [];
  for (const petName of ['Bella', 'Otis', 'Spam']) {
    const guest = await site.visitor().continueAsGuest();
    await publish(guest, { petName });
    const before = await linksIn('Confirm');
    await guest.post('/recovery-link/email', { intent: 'confirm', email });
    await guest.post((await linksIn('Confirm')).find((link) => !before.includes(link)));
    guests.push(guest);
  }
  const { owner_id } = (await rowsOf(site, 'memorials')).find(({ name }) => name === 'Spam');
  await site.db
    .insertInto('suspensions')
    .values({ user_id: owner_id, reason: 'Spam', created_at: daysAgo(0) })
    .execute();
  const earlier = await linksIn('recovery link');
  const requested = async () => (await linksIn('recovery link')).filter((link) => !earlier.includes(link));
  async function ask(typed) {
    const stranger = site.visitor();
    return (await stranger.follow(stranger.post('/reset-password', { email: typed }))).text;
  }
  async function petsOpenedBy(links) {
    const pets = [];
    for (const link of links) {
      const browser = site.visitor();
      await browser.post(link);
      if (await isSignedIn(browser))
        pets.push(/Bella|Otis|Spam/.exec((await browser.get('/dashboard')).text)[0]);
    }
    return pets.sort();
  }

  const usual = await ask('nobody@example.com');
  expect(await ask('Ann@example.com')).toBe(usual);
  expect(await petsOpenedBy(await requested())).toEqual(['Bella', 'Otis']);
  for (let again = 0; again < 5; again++) expect(await ask(email)).toBe(usual);
  expect(await requested()).toHaveLength(10);
  expect(await petsOpenedBy(earlier)).toEqual(['Bella', 'Otis']);

  await guests[0].post('/recovery-link', { intent: 'forget-email' });
  expect(await petsOpenedBy(await requested())).toEqual(Array(5).fill('Otis'));
});
