import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { readOutbox } from '../support/mail';
import { query } from '../upgrade/support/read-rows.js';
import { expect, expectAccessible, open, phone, signUp, test, toast } from './fixtures';
import { button, photoFile, postMemory, publishMemorial } from './memorial-steps';
import { checkScreen, narrow } from './screen-checks';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const card = (page, name) =>
  page.getByRole('list', { name: 'Memorials' }).getByRole('article').filter({ hasText: name });

test('an owner looks after everything from a phone while a friend visits', async ({ newPerson }) => {
  const [owner, friend] = [await newPerson(phone), await newPerson()];
  await signUp(owner);
  await owner.request.post('/create/draft', {
    form: {
      draft: randomUUID(),
      saveId: 'a',
      step: '2',
      petName: 'Clover',
      petType: 'Rabbit',
      theme: 'forest',
    },
  });
  const milo = await publishMemorial(owner, {
    petName: 'Milo',
    petType: 'Cat',
    privacy: 'public',
    theme: 'night',
    birthDate: '2009',
    passingDate: '2024',
  });
  const bella = await publishMemorial(owner, {
    privacy: 'public',
    customUrl: 'bella',
    theme: 'sunset',
    birthDate: '2011',
    passingDate: '2025',
  });
  await owner.request.post(`${milo}/upload`, { multipart: { photos: await photoFile('milo.jpg') } });
  for (const intent of ['candle', 'candle', 'flower'])
    await friend.request.post(`${bella}/tributes`, { form: { intent } });
  await postMemory(friend, bella, 'Sam', 'She met me at the gate every morning.');
  await postMemory(friend, milo, 'Sam', 'He slept on my coat whenever I came by.');

  await open(owner, '/dashboard');
  await expect(card(owner, 'Bella')).toContainText('1 memory waiting');
  const queue = owner.getByRole('list', { name: 'Waiting memories' }).getByRole('listitem');
  await queue.filter({ hasText: 'Bella' }).getByRole('button', { name: 'Approve' }).click();
  await expect(queue.filter({ hasText: 'Bella' })).toContainText('Approved');
  await expect(owner.getByRole('region', { name: 'Recent activity' })).toContainText(
    /2 candles and 1 flower for Bella.*Sam shared a memory of Bella/,
  );
  await open(friend, '/memorial/bella');
  await expect(friend.getByText('She met me at the gate').first()).toBeVisible();

  await card(owner, 'Bella').getByText('Privacy: Public').click();
  await expect(card(owner, 'Bella').getByText('Its old links still work')).toBeHidden();
  await owner.getByRole('radio', { name: 'Unlisted' }).check();
  await owner.getByRole('checkbox', { name: 'Retire the old links' }).check();
  await expectAccessible(owner);
  await owner.context().setOffline(true);
  await button(owner, 'Save privacy').click();
  await expect(card(owner, 'Bella')).toContainText('We could not reach Pawlight');
  await owner.context().setOffline(false);
  await button(owner, 'Save privacy').click();
  await expect(card(owner, 'Bella').locator('summary:visible')).toHaveText('Privacy: Unlisted');
  await expect(card(owner, 'Bella').locator('summary:visible')).toBeFocused();
  await open(friend, '/memorial/bella');
  await expect(friend.getByRole('alert').filter({ hasText: 'Memorial Not Found' })).toBeVisible();

  await link(card(owner, 'Milo'), 'Delete').click();
  await expect(owner.getByRole('heading', { name: 'Delete the memorial for Milo?' })).toBeVisible();
  await expectAccessible(owner);
  await button(owner, 'Delete memorial').click();
  await expect(owner.getByRole('region', { name: 'Recently deleted' })).toContainText('30 days left');
  await expect(queue).toHaveCount(0);
  await expectAccessible(owner);
  await friend.goto(milo);
  await expect(friend).toHaveURL('/');
  await button(owner, 'Restore').click();
  await link(card(owner, 'Milo'), '1 memory waiting').click();
  await expect(owner).toHaveURL('/dashboard/waiting');
  await expect(queue).toHaveCount(1);
  await expectAccessible(owner);
  await open(owner, '/dashboard/activity');
  await expectAccessible(owner);

  await open(owner, '/dashboard');
  await link(owner, 'Start another memorial').click();
  await expect(owner.getByLabel('Pet Name')).toHaveValue('');
  await open(owner, '/dashboard');
  await link(card(owner, 'Clover'), 'Discard').click();
  await button(owner, 'Discard draft').click();
  await expect(toast(owner, 'Draft Discarded')).toBeVisible();
  await expect(card(owner, 'Clover')).toHaveCount(0);
});

test('the dashboard warns, moderates and asks before deleting without JavaScript', async ({ newPerson }) => {
  const [owner, friend] = [await newPerson({ javaScriptEnabled: false }), await newPerson()];
  await signUp(owner);
  await postMemory(friend, await publishMemorial(owner, { privacy: 'public' }), 'Sam', 'A gentle friend.');
  await owner.goto('/dashboard');
  await owner.getByText('Privacy: Public').click();
  await owner.getByRole('radio', { name: 'Unlisted' }).check();
  await expect(owner.getByText('Its old links still work')).toBeVisible();
  await button(owner, 'Save privacy').click();
  await expect(owner.getByText('Privacy: Unlisted')).toBeVisible();
  await button(owner, 'Approve').click();
  await expect(owner.getByText('Nothing is waiting for you.')).toBeVisible();
  await link(owner, 'Your memorials').last().click();
  await link(owner, 'Delete').click();
  await button(owner, 'Delete memorial').click();
  await button(owner, 'Restore').click();
  await expect(card(owner, 'Bella')).toContainText('1 memory');
});

test('an email’s link stops the emails from any browser, and the account page starts them again', async ({
  site,
  newPerson,
}) => {
  test.slow();
  const [owner, friend, mailApp] = [await newPerson(phone), await newPerson(), await newPerson(phone)];
  await signUp(owner);
  await postMemory(friend, await publishMemorial(owner, { privacy: 'unlisted' }), 'Sam', 'A gentle friend.');

  // Skips the wait before the email.
  const database = site.settings.DATABASE_URL ?? join(site.dataDir, 'pawlight.db');
  const longAgo = '2020-01-01T00:00:00.000Z';
  await query(database, `update memory_news set created_at = '${longAgo}' returning 1`);
  const unsubscribePath = async () =>
    /\/unsubscribe\/\S+/.exec((await readOutbox(site.dataDir)).map(({ text }) => text).join('\n'))?.[0];
  await expect
    .poll(async () => {
      await query(
        database,
        `update jobs set run_at = '${longAgo}' where id = 'send-memory-news' and lease is null returning 1`,
      );
      return unsubscribePath();
    })
    .toBeTruthy();

  await mailApp.setViewportSize(narrow.viewport);
  for (const path of [`${await unsubscribePath()}/remembrance`, await unsubscribePath()]) {
    await open(mailApp, path);
    await checkScreen(mailApp, path);
  }
  await button(mailApp, 'Stop these emails').click();
  await expect(mailApp.getByRole('heading', { name: 'These emails have stopped' })).toBeVisible();

  await open(owner, '/account');
  const emails = owner.getByRole('switch', { name: 'Tell me when someone writes' });
  await expect(emails).not.toBeChecked();
  await emails.click();
  await expect(emails).toBeChecked();
  await expectAccessible(owner);
  await mailApp.reload();
  await expect(button(mailApp, 'Stop these emails')).toBeVisible();
});
