import { expect, expectAccessible, hydrated, open, phone, signUp, test } from './fixtures';
import { button, memories, postMemory, publishMemorial, writeMemory } from './memorial-steps';

async function makeLink(page, noun) {
  await button(page, `Make a ${noun}`).click();
  return page.getByLabel(`Your ${noun}`).inputValue();
}

test('family post at once, a helper screens a stranger, and the owner never sees the cruel words', async ({
  page: owner,
  newPerson,
}) => {
  await signUp(owner);
  const path = await publishMemorial(owner);
  await open(owner, path);
  await button(owner, 'Send to family').click();
  await owner.getByRole('link', { name: 'Family and sharing' }).click();
  await owner.getByLabel('Or make a separate link for').fill('Aunt Jo');
  const familyLink = await makeLink(owner, 'family link');
  const helperLink = await makeLink(owner, 'helper link');
  await expectAccessible(owner);

  const [aunt, friend, stranger] = [await newPerson(phone), await newPerson(), await newPerson()];
  await open(aunt, familyLink);
  await writeMemory(aunt, 'Aunt Jo', 'She stole my shoe.');
  await expect(aunt.getByText('1 Memory', { exact: true })).toBeVisible();
  await postMemory(stranger, path, 'Anon', 'Something cruel.');

  await open(owner, path);
  await expect(owner.getByText('Leave this for your helper')).toBeVisible();
  await expect(owner.getByText('Something cruel.')).toBeHidden();
  await open(friend, helperLink);
  await expect(friend.getByText('Something cruel.')).toBeVisible();
  await button(friend, 'Hide').click();
  await expect(friend.getByText('Hidden from visitors').first()).toBeVisible();
  await friend.reload();
  await expect(friend.getByText('Nothing is waiting for you')).toBeVisible();
  await owner.reload();
  await expect(owner.getByText('Hidden from visitors')).toBeVisible();
  await expect(owner.getByText('Something cruel.')).toBeHidden();

  await button(aunt, 'Remove my memory').click();
  await button(aunt, 'Yes, remove').click();
  await expect(memories(aunt)).toHaveCount(0);

  await open(owner, `${path}/sharing`);
  await button(owner.getByRole('listitem').filter({ hasText: 'Aunt Jo' }), 'Revoke').click();
  await button(owner, 'Yes, revoke').click();
  await expect(owner.getByText('That link no longer works.')).toBeVisible();
  await open(aunt, familyLink);
  await expect(aunt.getByRole('heading', { level: 1 })).toHaveText('This link no longer works');
  await expectAccessible(aunt);
});

test('a new co-owner edits the page and sets a password that a visitor must give', async ({
  page: owner,
  newPerson,
}) => {
  await signUp(owner);
  const path = await publishMemorial(owner, { privacy: 'unlisted' });
  await open(owner, `${path}/sharing`);
  const sister = await newPerson();
  await open(sister, await makeLink(owner, 'co-owner link'));
  await button(sister, 'Accept invitation').click();

  await sister.getByRole('link', { name: 'Edit who may write on the wall' }).click();
  await sister.getByRole('radio', { name: 'Closed' }).check();
  await button(sister, 'Save Changes').click();
  await sister.getByRole('link', { name: 'Edit Memorial' }).click();
  await sister.getByRole('link', { name: 'Add or change a password' }).click();
  await sister.getByLabel('Page password').fill('biscuits');
  await button(sister, 'Set password').click();
  await expect(sister.getByText('The password is set.')).toBeVisible();

  const visitor = await newPerson(phone);
  await open(visitor, path);
  await expectAccessible(visitor);
  await visitor.getByLabel('Password').fill('biscuits');
  await button(visitor, 'Open memorial').click();
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Bella');
  await expect(button(visitor, 'Share memory')).toHaveCount(0);

  await owner.reload();
  await hydrated(owner);
  await expect(owner.getByText('Someone without an account')).toBeVisible();
  await button(owner, 'Remove').click();
  await button(owner, 'Yes, remove').click();
  await expect(owner.getByText('no longer a co-owner')).toBeVisible();
  await sister.goto(`${path}/edit`);
  await expect(sister.getByRole('heading', { level: 1 })).toHaveText('For family and friends');
});
