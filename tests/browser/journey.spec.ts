import { heicPhoto } from '../support/heif-photos';
import { expect, expectAccessible, hydrated, open, password, phone, test, toast } from './fixtures';
import { button, expectLoaded, memories, next, photoFile, writeMemory } from './memorial-steps';

test('a memorial made on a phone, and what a visitor left on it, survive a crash', async ({
  newPerson,
  site,
}) => {
  const owner = await newPerson(phone);
  await open(owner, '/');
  await owner.getByRole('link', { name: 'Start Your Tribute' }).click();
  await expect(owner).toHaveURL(/\/login\?returnTo=/);
  await owner.getByRole('link', { name: 'Sign up' }).click();
  await owner.getByLabel('Confirm Password').fill(password);
  await owner.getByLabel('Email').fill('ann@example.com');
  await owner.getByLabel('Password', { exact: true }).fill(password);
  await button(owner, 'Create Account').click();

  await expect(owner).toHaveURL('/create');
  await owner.getByLabel('Pet Name*').fill('Zoë');
  await owner.getByLabel('Pet Type').fill('guin');
  await owner.getByRole('option', { name: 'Guinea Pig' }).click();
  await owner.getByLabel('Birth Date').fill('5 January 2020');
  await owner.getByLabel('Passing Date').fill('March 2024');
  await expectAccessible(owner);
  await next(owner);

  await owner
    .getByLabel('Choose photos')
    .setInputFiles([
      await photoFile('IMG_0001.jpg', { width: 1600, height: 1200, orientation: 6, gps: true }),
      { name: 'IMG_0002.HEIC', mimeType: '', buffer: heicPhoto() },
    ]);
  await expect(owner.getByText('2 photos added')).toBeVisible();
  await expectAccessible(owner);
  await next(owner);

  await owner
    .getByLabel('Tribute')
    .fill('She whistled whenever the fridge opened.\n\nWe still listen for it.');
  await expectAccessible(owner);
  await next(owner);

  await owner.getByRole('radio', { name: 'Night' }).check();
  await expect(owner.getByRole('group', { name: 'Preview' })).toHaveAttribute('data-theme', 'night');
  await expect(owner.getByLabel('Custom URL')).toHaveValue('zoe');
  await expect(owner.getByText('This URL is available.')).toBeVisible();
  await expectAccessible(owner);
  await next(owner);

  await expectAccessible(owner);
  await button(owner, 'Publish Memorial').click();
  await expect(owner).toHaveURL(/\/memorial\/[0-9a-f-]{36}$/);
  await expect(toast(owner, 'Memorial Created')).toBeVisible();

  const visitor = await newPerson();
  await open(visitor, '/memorial/zoe');
  await button(visitor, 'Light a candle').click();
  await button(visitor, 'Leave a flower').click();
  await writeMemory(visitor, 'Sam', 'She once ate my homework, truly.');
  await expect(visitor.getByText('1 candle', { exact: true })).toBeVisible();
  await expect(visitor.getByText('1 flower', { exact: true })).toBeVisible();
  await expect(memories(visitor)).toContainText(['Waiting for approval']);

  await open(owner, '/memorial/zoe');
  await button(owner, 'Approve').click();
  await expect(owner.getByText('1 Memory', { exact: true })).toBeVisible();
  await expectAccessible(owner);

  await site.crash();
  await site.restart();

  const later = await newPerson(phone);
  await open(later, '/memorial/zoe');
  await expect(later.getByRole('heading', { level: 1 })).toHaveText('Zoë');
  await expect(later.locator('html')).toHaveAttribute('data-theme', 'night');
  for (const text of [
    'Jan 5, 2020 – March 2024',
    'Guinea Pig',
    'We still listen for it.',
    '1 candle',
    '1 flower',
  ]) {
    await expect(later.getByText(text)).toBeVisible();
  }
  await expect(memories(later)).toContainText(['She once ate my homework, truly.']);
  await expectLoaded(later.getByAltText('Photo of Zoë'));
  await expectLoaded(later.getByAltText('Zoë, photo 2 of 2'));

  await owner.goto('/dashboard');
  await hydrated(owner);
  await expect(owner.getByRole('heading', { name: 'Zoë' })).toBeVisible();
});

test('the whole journey works without JavaScript', async ({ newPerson }) => {
  const owner = await newPerson({ javaScriptEnabled: false });
  await owner.goto('/register?returnTo=/create');
  await owner.getByLabel('Email').fill('ann@example.com');
  await owner.getByLabel('Password', { exact: true }).fill(password);
  await owner.getByLabel('Confirm Password').fill(password);
  await button(owner, 'Create Account').click();

  await owner.getByLabel('Birth Date').fill('03/04/2020');
  await next(owner);
  await expect(owner.getByText("Please enter your pet's name.")).toBeVisible();
  await expect(owner.getByText('Which do you mean: March 4, 2020 or April 3, 2020?')).toBeVisible();
  await owner.getByLabel('Birth Date').fill('March 4 2020');
  await owner.getByLabel('Pet Name*').fill('Max');
  await owner.getByLabel('Pet Name*').press('Enter');

  await owner.getByLabel('Choose photos').setInputFiles([await photoFile('max.jpg')]);
  await button(owner, 'Upload the chosen files').click();
  await expect(owner.getByText('1 photo added')).toBeVisible();
  await next(owner);
  await owner.getByLabel('Tribute').fill('A good dog.');
  await next(owner);
  await owner.getByRole('radio', { name: 'Unlisted' }).check();
  await next(owner);
  await expect(owner.getByText(/\/memorial\/max-[a-z0-9]{10}$/)).toBeVisible();
  await button(owner, 'Publish Memorial').click();
  await expect(owner.getByText('A good dog.')).toBeVisible();
  const address = owner.url();

  // A photo form returns to its fold, open.
  await owner.goto(`${address}/edit#photos`);
  await owner.getByLabel('Choose photos').setInputFiles([await photoFile('lake.jpg')]);
  await button(owner, 'Upload the chosen files').click();
  await expect(owner.getByAltText('lake.jpg')).toBeVisible();

  const visitor = await newPerson({ javaScriptEnabled: false });
  await visitor.goto(address);
  await button(visitor, 'Light a candle').click();
  await expect(visitor.getByText('1 candle')).toBeVisible();
  await writeMemory(visitor, ' ', 'He leaned on everyone.');
  await expect(visitor.getByText('Please enter your name and message')).toBeVisible();
  await visitor.getByLabel('Your name').fill('Sam');
  await button(visitor, 'Share memory').click();
  await expect(memories(visitor)).toContainText(['He leaned on everyone.']);
});
