import { expect, test } from 'vitest';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';
import { readPage } from './pages';

const path = '/sample-memorial/sample-clementine';

/** What is shown, what is read aloud, and what a search result or a link's preview says. */
function wordsOf({ body, text }) {
  const { values, texts } = readPage(body);
  const attributes = ['alt', 'aria-label', 'placeholder', 'title', 'content'];
  return [text, ...texts('title'), ...attributes.flatMap((name) => values(`[${name}]`, name))].join('\n');
}

test.each(['open', 'closed'])(
  'the living sample has no word of death while sign-up is %s',
  async (SIGN_UP) => {
    const visitor = (await startSite({ SIGN_UP })).visitor();
    const page = await visitor.get(path);
    for (const words of [
      'everyone here are invented',
      'With love for',
      'Send love',
      'Where Clementine flops',
    ])
      expect(page.text).toContain(words);
    expect(readPage(page.body).values('main a', 'href')).toContain('/create?start=living');
    expect(findWordsOfDeath(wordsOf(page))).toEqual([]);

    const answer = await visitor.post(path, { name: 'Sam', text: 'Only trying.' });
    expect(answer.text).toContain('On a real page it would be.');
    expect(findWordsOfDeath(wordsOf(answer))).toEqual([]);
  },
);

test('the landing page leads to the living sample, and never lists her among the memorials', async () => {
  const visitor = (await startSite()).visitor();
  const landing = readPage((await visitor.get('/')).body);
  expect(landing.values('main a', 'href')).toEqual(
    expect.arrayContaining([path, '/last-weeks-with-your-pet', '/create?start=living']),
  );
  for (const listing of ['/', '/how-it-works']) {
    const { text } = await visitor.get(listing);
    expect([text.includes('Buddy'), text.includes('Clementine')], listing).toEqual([true, false]);
  }
});
