import { findWordsOfDeath } from '../support/words-of-death';
import { expect, expectAccessible, open, phone, signUp, test, toast } from './fixtures';
import { button, photoFile, publishMemorial } from './memorial-steps';

/** Collects all text and labels that were ever in the page, so that a toast or a closed dialog is searched too. */
async function recordWords(page) {
  await page.evaluate(() => {
    const seen = (window.seenWords = new Set());
    const read = () => {
      for (const element of document.querySelectorAll(':not(script, style)')) {
        for (const node of element.childNodes) if (node instanceof Text) seen.add(node.data);
        for (const name of ['alt', 'title', 'placeholder', 'aria-label'])
          seen.add(element.getAttribute(name));
        if (element instanceof HTMLTextAreaElement) seen.add(element.value);
      }
    };
    read();
    new MutationObserver(read).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
  });
  return () => page.evaluate(() => [...window.seenWords].join(' | '));
}

test("nothing that opens or is sent on a living pet's page says a word of death", async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { stillWithUs: 'on', privacy: 'unlisted', guestPosts: 'approve' });
  for (const name of ['1.jpg', '2.jpg'])
    await page.request.post(`${path}/upload?album`, { multipart: { photos: await photoFile(name) } });
  const june = await newPerson(phone);
  await Promise.all([open(page, path), open(june, path)]);
  const [ownersWords, junesWords] = [await recordWords(page), await recordWords(june)];

  await button(june, 'Send love').click();
  await june.getByLabel('Name on your heart').fill('June');
  await button(june, 'Add my name').click();
  await expect(june.getByRole('list', { name: 'Love from' })).toHaveText('You');
  await expect(page.getByText('1 heart', { exact: true })).toBeVisible();
  await expect(page.locator('.love-view path')).toHaveCount(1);

  await june.getByRole('link', { name: 'Bella, photo 2 of 2' }).click();
  await button(june.getByRole('dialog'), 'Close').click();
  for (let turn = 0; turn < 4; turn++) await button(june, 'Another question').click();
  await june.getByText('Add a video').click();
  await button(june, 'Leave it out').click();
  await june.getByLabel('Your story').fill('She waves at the bus.');
  await button(june, 'Share story').click();
  await expect(toast(june, 'Others will see your story')).toBeVisible();
  await button(june, 'Remove my story').click();
  await expect(june.getByRole('alertdialog').or(june.getByRole('dialog'))).toContainText(
    'Remove your story?',
  );

  const stories = page.getByRole('list', { name: 'Stories' });
  await button(stories, 'Approve').click();
  await button(stories, 'Reply').click();
  await button(page, 'Thank everyone').click();
  await button(page, 'Share').click();
  await page.keyboard.press('Escape');
  await button(stories, 'Delete').click();
  await button(page, 'Delete story').click();
  await expect(stories).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('navigation', { name: 'Your tools' }).getByText('Send to family').click();
  await expect(page.locator('[data-send-sheet]')).toContainText('without approval');

  const words = `${await ownersWords()} | ${await junesWords()}`;
  for (const fleeting of ['You sent love.', 'Story deleted', 'Start recording', '1 story to read'])
    expect(words).toContain(fleeting);
  expect(findWordsOfDeath(words)).toEqual([]);

  await page.request.post(`${path}/goodbye`, { form: { intent: 'goodbye' } });
  await open(june, path);
  expect(findWordsOfDeath(await (await recordWords(june))())).not.toEqual([]);
});
