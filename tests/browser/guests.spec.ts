import { readOutbox } from '../support/mail';
import { expect, expectAccessible, hydrated, open, password, phone, signUp, test, toast } from './fixtures';
import { button, next, publishMemorial } from './memorial-steps';

const link = (page, name) => page.getByRole('link', { name, exact: true });

async function mailedLink(site, to) {
  const find = async () => (await readOutbox(site.dataDir)).find((mail) => mail.to === to)?.link;
  await expect.poll(find).toBeDefined();
  return find();
}

test('a guest publishes on a phone, comes back by the link on a laptop, and signs up', async ({
  newPerson,
}) => {
  const guest = await newPerson({ ...phone, permissions: ['clipboard-read', 'clipboard-write'] });
  await open(guest, '/create');
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText('Begin when you are ready');
  await button(guest, 'Continue without an account').click();
  await guest.getByLabel('Pet Name*').fill('Bella');
  await next(guest, 3);
  await guest.getByRole('radio', { name: /^Public/ }).check();
  await next(guest);
  await button(guest, 'Publish Memorial').click();

  await button(guest, 'Not now').click();
  const memorial = guest.url();
  await open(guest, memorial);
  await link(guest, 'Save your recovery link').click();
  await hydrated(guest);
  const card = guest.getByRole('region', { name: 'Save your recovery link' });
  await expect(card).toContainText('it is not the link to share');
  await button(guest, 'Copy for my own notes').click();
  const recoveryLink = await guest.evaluate(() => navigator.clipboard.readText());
  await expectAccessible(guest);
  await button(guest, 'I have saved it').click();
  await expect(card).toBeHidden();

  const visitor = await newPerson();
  await open(visitor, memorial);
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Bella');
  await signUp(visitor, 'sam@example.com');
  await open(visitor, recoveryLink);
  await expect(visitor.getByText('You will be signed out of sam@example.com')).toBeVisible();
  await expectAccessible(visitor);

  const laptop = await newPerson();
  await open(laptop, recoveryLink);
  await button(laptop, 'Open my pages').click();
  await expect(laptop.getByText(recoveryLink)).toBeVisible();
  await button(laptop, 'Sign out').click();
  await expect(laptop.getByRole('heading', { name: 'Before you sign out' })).toBeVisible();
  await expectAccessible(laptop);
  await link(laptop, 'Sign up').click();
  await laptop.getByLabel('Confirm Password').fill(password);
  await laptop.getByLabel('Email', { exact: true }).fill('ann@example.com');
  await laptop.getByLabel('Password', { exact: true }).fill(password);
  await button(laptop, 'Create Account').click();
  await expect(laptop).toHaveURL('/dashboard');
  await expect(laptop.getByRole('main')).toContainText('Bella');
  await expect(laptop.getByText('recovery link')).toHaveCount(0);

  await open(guest, recoveryLink);
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText('This recovery link does not work');
  await expectAccessible(guest);

  await guest.request.post('/guest');
  await open(guest, '/logout');
  await button(guest, 'Sign out anyway').click();
  await expect(guest).toHaveURL('/');
  await open(guest, '/account');
  await expect(guest).toHaveURL(/\/login/);
});

test('an owner changes their details, email and password, and then deletes the account', async ({
  newPerson,
  site,
}) => {
  const [ann, tablet, visitor] = [await newPerson(phone), await newPerson(), await newPerson()];
  const email = await signUp(ann);
  await tablet.request.post('/login', { form: { email, password } });
  const memorial = await publishMemorial(ann, { privacy: 'public' });
  const section = (name) => ann.getByRole('region', { name, exact: true });

  await open(ann, '/account');
  await ann.getByLabel('Display name').fill('Annika Leeward');
  await ann.getByLabel('Contact details').fill('Call 555-0100');
  await button(ann, 'Save details').click();
  await expect(toast(ann, 'Your details are saved')).toBeVisible();
  await open(visitor, memorial);
  await expect(visitor.getByRole('main')).toContainText('Call 555-0100');

  await ann.getByText('Change email', { exact: true }).click();
  await ann.getByLabel('New email').fill('lee@example.com');
  await section('Email').getByLabel('Current password').fill('not this one');
  await button(ann, 'Send link to new email').click();
  await expect(section('Email')).toContainText('That is not your current password');
  await section('Email').getByLabel('Current password').fill(password);
  await button(ann, 'Send link to new email').click();
  await expect(section('Email')).toContainText('will change to lee@example.com');
  await open(tablet, await mailedLink(site, 'lee@example.com'));
  await expectAccessible(tablet);
  await button(tablet, 'Confirm this address').click();
  await expect(tablet.getByRole('region', { name: 'Email', exact: true })).toContainText('lee@example.com');

  await ann.getByText('Change password', { exact: true }).click();
  await section('Password and devices').getByLabel('Current password').fill(password);
  for (const label of ['New password', 'Confirm Password'])
    await ann.getByLabel(label).fill('another password');
  await button(ann, 'Save new password').click();
  await expect(toast(ann, 'Password updated')).toBeVisible();
  await tablet.reload();
  await expect(tablet).toHaveURL(/\/login/);

  await ann.getByText('Delete my account').click();
  await expect(section('Leaving Pawlight')).toContainText('The page for Bella');
  await section('Leaving Pawlight').getByLabel('Current password').fill('another password');
  await ann.getByLabel('I understand').check();
  await expectAccessible(ann);
  await button(ann, 'Delete forever').click();
  await expect(toast(ann, 'Everything has been deleted')).toBeVisible();
  await visitor.reload();
  await expect(visitor).toHaveURL('/');
});
