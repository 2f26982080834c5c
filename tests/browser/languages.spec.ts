import { expect, expectAccessible, hydrated, open, phone, test } from './fixtures';
import { button, photoFile } from './memorial-steps';
import { wordsIn } from './words-in';

const families = [
  {
    locale: 'es-ES',
    name: 'Canela',
    dog: 'perro',
    born: '5 de enero de 2011',
    died: 'marzo de 2024',
    tribute: 'Nos esperaba en la puerta.',
    shown: ['5 ene 2011', 'Perro', '1 vela'],
  },
  {
    locale: 'ja-JP',
    name: 'ポチ',
    dog: 'いぬ',
    born: '平成23年1月5日',
    died: '2024年3月',
    tribute: 'いつも玄関で待っていてくれたね。',
    shown: ['2011年1月5日', '犬'],
  },
  {
    locale: 'ar-EG',
    name: 'بندق',
    dog: 'كلب',
    born: '٥ يناير ٢٠١١',
    died: 'مارس 2024',
    tribute: 'كان ينتظرنا عند الباب.',
    shown: ['5 يناير 2011', 'كلب', 'شمعة واحدة'],
  },
];

for (const { locale, name, dog, born, died, tribute, shown } of families) {
  test(`a family makes and visits a page in ${locale}, and a relative reads it in English`, async ({
    newPerson,
  }) => {
    const language = locale.slice(0, 2);
    const say = wordsIn(language);
    const device = { ...phone, viewport: { width: 360, height: 740 }, locale };
    const owner = await newPerson(device);
    const next = () => button(owner, say('Next', 'next step')).click();
    await open(owner, '/');
    await expect(owner.locator('html')).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr');
    await owner
      .getByRole('link', { name: say('Start Your Tribute') })
      .first()
      .click();
    await button(owner, say('Continue without an account')).click();
    await expect(owner).toHaveURL('/create');
    await hydrated(owner);

    await owner.locator('input[name=petName]').fill(name);
    await owner.getByRole('combobox', { name: say('Pet Type') }).fill(dog);
    await owner.getByRole('listbox').getByRole('option').first().click();
    await owner.getByLabel(say('Birth Date')).fill(born);
    await owner.getByLabel(say('Passing Date')).fill(died);
    await next();
    await owner.getByLabel(say('Choose photos')).setInputFiles([await photoFile('beach.jpg')]);
    await expect(owner.getByAltText('beach.jpg')).toBeVisible();
    await next();
    await owner.locator('textarea[name=tribute]').fill(tribute);
    await next();
    await owner.locator('input[name=privacy][value=public]').check();
    await next();
    await button(owner, say('Publish Memorial')).click();
    await expect(owner).toHaveURL(/\/memorial\/[0-9a-f-]{36}/);
    const path = new URL(owner.url()).pathname;

    const visitor = await newPerson(device);
    await open(visitor, path);
    await button(visitor, say('Light a candle')).click();
    await expect(visitor.getByLabel(say('Name on your candle'))).toBeVisible();
    await visitor.getByLabel(say('Your name'), { exact: true }).fill('Sam');
    await visitor.getByLabel(say('Your memory'), { exact: true }).fill('We walked by the river.');
    await button(visitor, say('Share memory')).click();
    await expect(visitor.getByText(say('Waiting for approval')).first()).toBeVisible();
    for (const text of shown) await expect(visitor.getByRole('main')).toContainText(text);
    await expectAccessible(visitor);

    await open(owner, path);
    await button(owner, say('Approve')).click();
    await expect(visitor.getByText(say('Waiting for approval'))).toHaveCount(0);

    await visitor.getByRole('contentinfo').locator('summary').click();
    await button(visitor, 'English').click();
    await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(name);
    for (const text of ['Jan 5, 2011 – March 2024', 'Dog', '1 candle', '1 Memory', tribute])
      await expect(visitor.getByRole('main')).toContainText(text);
    await expect(visitor).toHaveURL(path);
  });
}

test('what was typed in the wizard survives a change of language', async ({ page }) => {
  await page.request.post('/guest');
  await open(page, '/create');
  await page.getByLabel('Pet Name*').fill('Bella');
  await page.getByLabel('Birth Date').fill('Jan 5, 2011');
  await button(page, 'Language: English').click();
  await button(page, 'Deutsch').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.locator('input[name=petName]')).toHaveValue('Bella');
  await expect(page.getByRole('main')).toContainText('5. Januar 2011');
});
